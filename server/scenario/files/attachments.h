#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace vedette::scenario {

/// A file that a scenario names.
struct Attachment {
  enum class Kind : std::uint8_t { kRoster, kPicture };

  /// As messages are to call it.
  std::string file;
  std::string bytes;
};

/// Throws a Failure if there is no such file, or it is too large or a damaged picture.
using Opener = std::function<Attachment(const std::string& named, Attachment::Kind kind)>;

}  // namespace vedette::scenario
