#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vedette::scenario {

struct DecodedText {
  /// Plain UTF-8, with line feeds.
  std::string text;
  /// If it was taken for Windows-1252, the first line on which that matters.
  std::optional<int> guessed_at{};
};

/// A text file as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or else in
/// `encoding`, which is by default Windows-1252. Throws a Failure.
DecodedText decode_file(std::string_view bytes, std::string_view file,
                        const std::string& encoding = "");

}  // namespace vedette::scenario
