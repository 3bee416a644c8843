#include "common/base/words.h"

#include <algorithm>
#include <charconv>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/limits.h"
#include "common/base/unicode.h"

namespace vedette {
namespace {

/// Counts the edits from one word to the other, with a swap of neighbours as one.
std::size_t edit_distance(std::u32string_view from, std::u32string_view to) {
  std::vector<std::size_t> earlier(to.size() + 1);
  std::vector<std::size_t> previous(to.size() + 1);
  std::vector<std::size_t> current(to.size() + 1);
  std::iota(current.begin(), current.end(), 0);
  for (std::size_t i = 1; i <= from.size(); ++i) {
    std::swap(earlier, previous);
    std::swap(previous, current);
    current[0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      current[j] = std::min({previous[j] + 1, current[j - 1] + 1,
                             previous[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        current[j] = std::min(current[j], earlier[j - 2] + 1);
      }
    }
  }
  return current.back();
}

}  // namespace

std::string count_of(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  return fmt::to_string(fmt::join(parts, separator));
}

std::string list_of(std::span<const std::string> items, std::string_view conjunction) {
  constexpr std::size_t kMaxListed = 16;
  if (items.size() <= 1) {
    return join(items, "");
  }
  const std::size_t listed = std::min(items.size() - 1, kMaxListed);
  const std::size_t rest = items.size() - listed;
  return fmt::format("{} {} {}", join(items.first(listed), ", "), conjunction,
                     rest == 1 ? items.back() : fmt::format("{} more", rest));
}

Strings split(std::string_view text, char separator) {
  Strings parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    parts.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

void append(Strings& lines, const Strings& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

std::string quote(std::string_view text) {
  const std::u32string characters = decode(printable(text));
  const bool cut = std::ssize(characters) > limits::kNameCharacters;
  return fmt::format("\"{}{}\"", encode(characters.substr(0, limits::kNameCharacters)),
                     cut ? "..." : "");
}

std::string suggestion(std::string_view word, std::span<const std::string> choices) {
  const std::u32string typed = decode(fold_case(word)).substr(0, limits::kNameCharacters);
  std::size_t nearest = std::max<std::size_t>(1, typed.size() / 3) + 1;
  std::string text;
  for (const std::string& choice : choices) {
    const std::u32string known = decode(fold_case(choice));
    const bool abbreviates =
        typed.size() >= 3 && (known.starts_with(typed) || typed.starts_with(known));
    const std::size_t distance = abbreviates ? 1 : edit_distance(typed, known);
    if (distance < nearest) {
      nearest = distance;
      text = fmt::format(" Did you mean {}?", quote(choice));
    }
  }
  return text;
}

std::string backslashed(std::string_view text, std::string_view marks) {
  std::string escaped;
  for (const char character : text) {
    escaped += marks.find(character) == std::string_view::npos ? "" : "\\";
    escaped += character;
  }
  return escaped;
}

std::optional<int> parse_integer(std::string_view text) {
  int value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  return error == std::errc{} && stop == end ? std::optional{value} : std::nullopt;
}

}  // namespace vedette
