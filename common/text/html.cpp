#include "common/text/html.h"

#include <fmt/format.h>

#include "common/base/unicode.h"

namespace vedette {

std::string escape_html(std::string_view text) {
  std::string html;
  for (const char character : printable(text)) {
    if (std::string_view{"&<>\"'"}.find(character) == std::string_view::npos) {
      html += character;
    } else {
      html += fmt::format("&#{};", static_cast<int>(character));
    }
  }
  return html;
}

}  // namespace vedette
