#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vedette::scenario {

/// The contents of a text file, whatever encoding it was saved in.
struct DecodedText {
  /// The text is UTF-8 with no byte-order mark, and its lines end in line feeds.
  std::string text;
  /// If the file was assumed to be Windows-1252, this is the first line on which that matters.
  std::optional<int> guessed_at{};
};

/// Decodes a file as UTF-16 if it has that byte-order mark, as UTF-8 if it is valid as such, and
/// otherwise as `encoding`, which is by default Windows-1252. Throws a Failure if it is not text.
DecodedText decode_file(std::string_view bytes, std::string_view file,
                        const std::string& encoding = "");

}  // namespace vedette::scenario
