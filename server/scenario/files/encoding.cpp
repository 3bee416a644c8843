#include "server/scenario/files/encoding.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <cstring>

#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding.hpp>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "server/scenario/files/unsupported_formats.h"

namespace vedette::scenario {
namespace {

/// Windows converts from no encoding of two bytes, so those are put in order by their mark.
std::u16string code_units_of(std::string_view bytes) {
  if (bytes.size() % 2 != 0) {
    throw boost::locale::conv::conversion_error{};
  }
  std::u16string units(bytes.size() / 2, u'\0');
  std::memcpy(units.data(), bytes.data(), bytes.size());
  if (units.starts_with(u'\xFFFE')) {
    std::ranges::transform(units, units.begin(),
                           [](char16_t unit) { return std::rotl<std::uint16_t>(unit, CHAR_BIT); });
  }
  return units;
}

std::string to_utf8(std::string_view bytes, const std::string& encoding, std::string_view file) {
  namespace conv = boost::locale::conv;
  try {
    if (encoding == "UTF-16") {
      return conv::utf_to_utf<char>(code_units_of(bytes), conv::stop);
    }
    std::string text = conv::to_utf<char>(std::string{bytes}, encoding, conv::stop);
    // Windows turns the bytes that its code pages leave unused into control characters.
    if (lower_case(encoding).starts_with("windows-") &&
        std::ranges::any_of(conv::utf_to_utf<char32_t>(text),
                            [](char32_t one) { return one >= 0x80 && one < 0xA0; })) {
      throw conv::conversion_error{};
    }
    return text;
  } catch (const conv::invalid_charset_error&) {
    throw Failure(
        R"({} cannot be read as {}. Name an encoding such as "windows-1250", or save it as UTF-8.)",
        file, quote(encoding));
  } catch (const conv::conversion_error&) {
    throw Failure("{} is not text in UTF-8 or {}. Save it as UTF-8.", file, printable(encoding));
  }
}

int first_line_beyond_ascii(std::string_view text) {
  const auto* const first =
      std::ranges::find_if(text, [](unsigned char byte) { return byte > 0x7F; });
  return static_cast<int>(std::count(text.begin(), first, '\n')) + 1;
}

}  // namespace

DecodedText decode_file(std::string_view bytes, std::string_view file,
                        const std::string& encoding) {
  if (const std::optional<UnsupportedFormat> format = binary_format_of(bytes, std::string{file})) {
    throw Failure(
        "{} is {}. Save it as plain text, unless it is an army list or a map, which a scenario "
        "names or the workshop opens.",
        file, format->name);
  }
  DecodedText decoded;
  std::string source_encoding = encoding;
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    source_encoding = "UTF-16";
  } else if (is_utf8(bytes)) {
    source_encoding = "UTF-8";
  } else if (encoding.empty()) {
    source_encoding = "Windows-1252";
    decoded.guessed_at = first_line_beyond_ascii(bytes);
  }
  std::string& text = decoded.text = to_utf8(bytes, source_encoding, file);
  if (text.find('\0') != std::string::npos) {
    throw Failure("{} is not plain text, or is UTF-16 without a byte-order mark. Save it as UTF-8.",
                  file);
  }

  constexpr std::string_view kByteOrderMark = "\uFEFF";
  text.erase(0, text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
  boost::replace_all(text, "\u00A0", " ");  // Word processors and web pages leave these.
  boost::replace_all(text, "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  return decoded;
}

}  // namespace vedette::scenario
