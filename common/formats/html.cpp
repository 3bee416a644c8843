#include "common/formats/html.h"

#include "common/base/unicode.h"

namespace vedette {

Html::Html(std::string_view text) {
  for (const char character : printable(text)) {
    if (std::string_view{"&<>\"'"}.find(character) == std::string_view::npos) {
      markup_ += character;
    } else {
      markup_ += fmt::format("&#{};", static_cast<int>(character));
    }
  }
}

Html Html::trusted(std::string markup) {
  Html html;
  html.markup_ = std::move(markup);
  return html;
}

Html Html::json(std::string_view json) {
  Html html;
  // "</" would end the element, and "<!" would change how it is parsed.
  for (const char character : json) {
    html.markup_ += character == '<' ? "\\u003c" : std::string_view{&character, 1};
  }
  return html;
}

}  // namespace vedette
