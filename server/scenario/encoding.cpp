#include "server/scenario/encoding.h"

#include <algorithm>
#include <memory>

#include <iconv.h>

#include "common/base/failure.h"
#include "common/base/unicode.h"

namespace vedette::scenario {
namespace {

std::string convert(std::string bytes, const char* encoding, std::string_view file) {
  iconv_t converter = ::iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw Failure("{}: cannot read {}. Save the file as UTF-8.", file, encoding);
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

std::string to_utf8(std::string_view bytes, std::string_view file) {
  // A scenario starts with an ASCII character, which UTF-16 pairs with a zero.
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0')) {
    return convert(std::string{bytes}, "UTF-16BE", file);
  }
  if (bytes.starts_with("\xFF\xFE") || bytes.find('\0') == 1) {
    return convert(std::string{bytes}, "UTF-16LE", file);
  }
  return is_utf8(bytes) ? std::string{bytes} : convert(std::string{bytes}, "WINDOWS-1252", file);
}

}  // namespace

std::string normalise_text(std::string_view bytes, std::string_view file) {
  constexpr std::string_view kByteOrderMark = "\uFEFF";
  std::u32string characters = decode(to_utf8(bytes, file));
  std::ranges::replace(characters, U'\u00A0', U' ');  // Word processors and web pages leave these.
  const std::string text = encode(characters);
  std::string plain;
  for (std::size_t index = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
       index < text.size(); ++index) {
    if (text.compare(index, 2, "\r\n") != 0) {
      plain += text[index] == '\r' ? '\n' : text[index];
    }
  }
  return plain;
}

}  // namespace vedette::scenario
