#pragma once

#include <string>
#include <string_view>
#include <vector>

// All text is UTF-8. These functions accept any bytes.
namespace vedette {

/// Bytes that are not UTF-8 come out as U+FFFD.
std::u32string decode(std::string_view text);
std::string encode(std::u32string_view text);
bool is_utf8(std::string_view text);

/// True if the text holds anything that a terminal would obey rather than show.
bool has_controls(std::string_view text);
/// Makes text safe for a terminal: tabs and line breaks become spaces, and other controls U+FFFD.
std::string printable(std::string_view text);

std::string_view trim(std::string_view text);
/// Trims and composes a name, so that names which look the same are the same.
std::string tidy(std::string_view text);
std::string lower_case(std::string_view text);
std::string capitalised(std::string_view text);
/// Returns a form in which names can be compared whatever their letter case.
std::string fold_case(std::string_view text);
/// "Münster" becomes "Munster". Letters with no plain form stay as they are.
std::string strip_accents(std::string_view text);

int character_count(std::string_view text);
/// These two measure in terminal columns.
int display_width(char32_t character);
int display_width(std::string_view text);
/// Adds spaces on the right, up to `width` columns.
std::string pad(std::string_view text, int width);
/// Breaks at spaces where it can. No line is wider than `width` columns, or than one character.
std::vector<std::string> wrap(std::string_view text, int width);

}  // namespace vedette
