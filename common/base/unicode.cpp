#include "common/base/unicode.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace vedette {
namespace {

constexpr char32_t kReplacement = U'\uFFFD';

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_int32_t point_of(char32_t character) {
  return static_cast<utf8proc_int32_t>(character);
}

bool is_control(char32_t character) {
  // Line separators and direction overrides can make a line read as something else.
  const bool rearranges =
      (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
  return rearranges || utf8proc_category(point_of(character)) == UTF8PROC_CATEGORY_CC;
}

std::string transform(std::string_view text, int options) {
  const std::string valid = encode(decode(text));
  utf8proc_uint8_t* output = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(bytes_of(valid), std::ssize(valid), &output,
                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{output, &std::free};
  if (size < 0) {
    throw std::bad_alloc();
  }
  return {output, output + size};
}

}  // namespace

std::u32string decode(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    utf8proc_int32_t point = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(text), std::ssize(text), &point);
    characters += length > 0 ? static_cast<char32_t>(point) : kReplacement;
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  }
  return characters;
}

std::string encode(std::u32string_view text) {
  std::string bytes;
  for (const char32_t character : text) {
    std::array<utf8proc_uint8_t, 4> buffer{};
    const utf8proc_ssize_t length = utf8proc_encode_char(point_of(character), buffer.data());
    bytes.append(buffer.begin(), buffer.begin() + length);
  }
  return bytes;
}

bool is_utf8(std::string_view text) {
  return encode(decode(text)) == text;
}

bool has_controls(std::string_view text) {
  return std::ranges::any_of(decode(text), is_control);
}

std::string printable(std::string_view text) {
  std::u32string characters = decode(text);
  for (char32_t& character : characters) {
    if (character == U'\t' || character == U'\n' || character == U'\r') {
      character = U' ';
    } else if (is_control(character)) {
      character = kReplacement;
    }
  }
  return encode(characters);
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

std::string tidy(std::string_view text) {
  std::u32string characters = decode(text);
  std::ranges::replace(characters, U'\u00A0', U' ');
  return transform(trim(encode(characters)), 0);
}

std::string lower_case(std::string_view text) {
  std::u32string characters = decode(text);
  for (char32_t& character : characters) {
    character = static_cast<char32_t>(utf8proc_tolower(point_of(character)));
  }
  return encode(characters);
}

std::string capitalised(std::string_view text) {
  std::u32string characters = decode(text);
  if (!characters.empty()) {
    characters.front() = static_cast<char32_t>(utf8proc_totitle(point_of(characters.front())));
  }
  return encode(characters);
}

std::string fold_case(std::string_view text) {
  std::u32string characters = decode(text);
  // A keyboard has only the straight apostrophe.
  std::ranges::replace(characters, U'\u2019', U'\'');
  return transform(encode(characters), UTF8PROC_CASEFOLD);
}

std::string strip_accents(std::string_view text) {
  return transform(text, UTF8PROC_STRIPMARK);
}

int character_count(std::string_view text) {
  return static_cast<int>(decode(text).size());
}

int display_width(char32_t character) {
  return utf8proc_charwidth(point_of(character));
}

int display_width(std::string_view text) {
  int width = 0;
  for (const char32_t character : decode(text)) {
    width += display_width(character);
  }
  return width;
}

std::string pad(std::string_view text, int width) {
  return std::string{text}.append(
      static_cast<std::size_t>(std::max(0, width - display_width(text))), ' ');
}

std::vector<std::string> wrap(std::string_view text, int width) {
  const std::u32string characters = decode(text);
  std::u32string_view rest = characters;
  std::vector<std::string> lines;
  do {
    std::size_t fits = 0;
    for (int used = 0; fits < rest.size(); ++fits) {
      used += display_width(rest[fits]);
      if (used > width && fits > 0) {
        break;
      }
    }
    const std::size_t space = fits < rest.size() ? rest.rfind(U' ', fits) : fits;
    const std::size_t cut = space == 0 || space == std::u32string_view::npos ? fits : space;
    lines.push_back(encode(rest.substr(0, cut)));
    rest.remove_prefix(std::min(rest.find_first_not_of(U' ', cut), rest.size()));
  } while (!rest.empty());
  return lines;
}

}  // namespace vedette
