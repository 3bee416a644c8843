#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

using Strings = std::vector<std::string>;

/// Returns a count with its noun, as in "1 point" and "3 points".
std::string count_of(std::int64_t count, std::string_view noun);

std::string join(std::span<const std::string> parts, std::string_view separator);
/// Joins items as "A, B and C". A long list is cut short with a count of the rest.
std::string list_of(std::span<const std::string> items, std::string_view conjunction = "and");
Strings split(std::string_view text, char separator);
void append(Strings& lines, const Strings& more);

/// Quotes and shortens the user's own text, and makes it safe for an error message.
std::string quote(std::string_view text);

/// Puts a backslash before each of those marks in the text.
std::string backslashed(std::string_view text, std::string_view marks);

/// Returns ` Did you mean "X"?` if a choice is close to the word, or else an empty string.
std::string suggestion(std::string_view word, std::span<const std::string> choices);

std::optional<int> parse_integer(std::string_view text);

}  // namespace vedette
