#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace vedette::scenario {

/// A file that a scenario names, such as an army list or the map's picture.
struct Attachment {
  enum class Kind : std::uint8_t { kRoster, kPicture };

  /// Messages call the file by this name.
  std::string file;
  std::string bytes;
};

/// A function that fetches an attachment by the name that the scenario gives it. It throws a
/// Failure if there is no such file, or if it is too large or a damaged picture.
using AttachmentOpener = std::function<Attachment(const std::string& named, Attachment::Kind kind)>;

}  // namespace vedette::scenario
