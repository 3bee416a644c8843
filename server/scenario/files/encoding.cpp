#include "server/scenario/files/encoding.h"

#include <algorithm>
#include <memory>

#include <iconv.h>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "server/scenario/files/foreign_formats.h"

namespace vedette::scenario {
namespace {

std::string convert(std::string bytes, const char* encoding, std::string_view file) {
  iconv_t converter = ::iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw Failure(
        R"({} cannot be read as {}. Name an encoding such as "windows-1250", or save it as UTF-8.)",
        file, quote(encoding));
  }
  const std::unique_ptr<void, decltype(&::iconv_close)> owner{converter, &::iconv_close};
  std::string text(bytes.size() * 3, '\0');
  char* input = bytes.data();
  char* output = text.data();
  std::size_t input_left = bytes.size();
  std::size_t output_left = text.size();
  ::iconv(converter, &input, &input_left, &output, &output_left);
  text.resize(text.size() - output_left);
  if (input_left > 0) {
    throw Failure("{}:{}: This is not text in any usual encoding. Save the file as UTF-8.", file,
                  std::ranges::count(text, '\n') + 1);
  }
  return text;
}

DecodedText to_utf8(std::string_view bytes, std::string_view file, const std::string& encoding) {
  // A scenario starts with an ASCII character, which UTF-16 pairs with a zero.
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0')) {
    return {convert(std::string{bytes}, "UTF-16BE", file)};
  }
  if (bytes.starts_with("\xFF\xFE") || bytes.find('\0') == 1) {
    return {convert(std::string{bytes}, "UTF-16LE", file)};
  }
  if (is_utf8(bytes) || !encoding.empty()) {
    return {is_utf8(bytes) ? std::string{bytes}
                           : convert(std::string{bytes}, encoding.c_str(), file)};
  }
  const auto* const first =
      std::ranges::find_if(bytes, [](unsigned char byte) { return byte > 0x7F; });
  return {convert(std::string{bytes}, "WINDOWS-1252", file),
          static_cast<int>(std::count(bytes.begin(), first, '\n')) + 1};
}

}  // namespace

DecodedText decode_file(std::string_view bytes, std::string_view file,
                        const std::string& encoding) {
  if (const std::optional<ForeignFormat> format = binary_format_of(bytes, std::string{file})) {
    throw Failure(
        "{} is {}. Save it as plain text, unless it is an army list or a map, which a scenario "
        "names or the workshop opens.",
        file, format->name);
  }
  constexpr std::string_view kByteOrderMark = "\uFEFF";
  const DecodedText raw = to_utf8(bytes, file, encoding);
  std::u32string characters = decode(raw.text);
  std::ranges::replace(characters, U'\u00A0', U' ');  // Word processors and web pages leave these.
  const std::string text = encode(characters);
  std::string plain;
  for (std::size_t index = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
       index < text.size(); ++index) {
    if (text.compare(index, 2, "\r\n") != 0) {
      plain += text[index] == '\r' ? '\n' : text[index];
    }
  }
  return {plain, raw.guessed_at};
}

}  // namespace vedette::scenario
