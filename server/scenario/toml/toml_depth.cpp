#include "server/scenario/toml/toml_depth.h"

#include <algorithm>
#include <string>
#include <vector>

namespace vedette::scenario {
namespace {

/// Returns the length of the string that starts `text`, with its quotes.
std::size_t toml_string_length(std::string_view text) {
  constexpr std::size_t kLongQuote = 3;
  const char mark = text.front();
  const bool is_multiline = text.starts_with(std::string(kLongQuote, mark));
  const std::string_view closing = text.substr(0, is_multiline ? kLongQuote : 1);
  for (std::size_t index = closing.size(); index < text.size(); ++index) {
    if (text[index] == '\n' && !is_multiline) {
      return index;
    }
    if (text[index] == '\\' && mark == '"') {
      ++index;
    } else if (text.substr(index).starts_with(closing)) {
      // A multi-line string may end with quotes of its own.
      return is_multiline ? std::min(text.find_first_not_of(mark, index), text.size()) : index + 1;
    }
  }
  return text.size();
}

/// Returns the length of the string, the comment or else the single character that starts `text`.
std::size_t toml_token_length(std::string_view text) {
  if (text.front() == '#') {
    return std::min(text.find('\n'), text.size());
  }
  return text.front() == '"' || text.front() == '\'' ? toml_string_length(text) : 1;
}

}  // namespace

std::optional<int> line_nested_too_deeply(std::string_view toml) {
  // The rows of a map whose quotes were forgotten have dots too, and deserve better advice.
  constexpr std::string_view kNeverEndsAKey = ".*=~^\n";
  std::vector<int> depths_inside_brackets{0};
  int depth = 0;
  char previous = '\n';
  for (std::size_t index = 0; index < toml.size(); index += toml_token_length(toml.substr(index))) {
    const char character = toml[index];
    if (character == '[' || character == '{') {
      depths_inside_brackets.push_back(++depth);
    } else if ((character == ']' || character == '}') && depths_inside_brackets.size() > 1) {
      depths_inside_brackets.pop_back();
      depth = depths_inside_brackets.back();
    } else if (character == ',' || character == '\n') {
      depth = depths_inside_brackets.back();
    } else if (character == '.' && kNeverEndsAKey.find(previous) == std::string_view::npos) {
      ++depth;
    }
    if (depth > kMaxTomlDepth) {
      return 1 + static_cast<int>(std::ranges::count(toml.substr(0, index), '\n'));
    }
    previous = character == ' ' || character == '\t' ? previous : character;
  }
  return std::nullopt;
}

}  // namespace vedette::scenario
