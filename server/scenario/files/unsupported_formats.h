#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vedette::scenario {

/// A kind of file that cannot be read as a scenario or an army list, such as a PDF.
struct UnsupportedFormat {
  /// This completes "The file is ...", as in "a PDF".
  std::string name;
  /// This tells somebody who has an army in such a file what to do.
  std::string_view remedy;
};

/// Recognises archives, documents and pictures by their contents. Throws a Failure for an archive
/// that is damaged.
std::optional<UnsupportedFormat> binary_format_of(std::string_view bytes, const std::string& file);
/// Recognises XML, HTML and JSON, in text that has been decoded.
std::optional<UnsupportedFormat> markup_format_of(std::string_view text);

}  // namespace vedette::scenario
