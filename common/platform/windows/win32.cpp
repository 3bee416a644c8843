#include "common/platform/windows/win32.h"

#include <boost/locale/encoding_utf.hpp>

namespace vedette::win32 {

std::wstring to_utf16(std::string_view text) {
  return boost::locale::conv::utf_to_utf<wchar_t>(text.data(), text.data() + text.size());
}

std::string to_utf8(std::wstring_view text) {
  return boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size());
}

}  // namespace vedette::win32
