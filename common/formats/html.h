#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <fmt/format.h>

namespace vedette {

/// A fragment of HTML or SVG. Text cannot get into it without being escaped.
class Html {
 public:
  Html() = default;
  /// Escapes the text, so that it may stand in an element or in a quoted attribute.
  explicit Html(std::string_view text);
  /// Wraps markup without escaping it. This is only for what the program itself holds, such as a
  /// style sheet.
  static Html trusted(std::string markup);
  /// Escapes JSON so that it may stand in a script element.
  static Html json(std::string_view json);

  Html& operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
  }
  friend Html operator+(Html one, const Html& other) { return std::move(one += other); }

  bool empty() const { return markup_.empty(); }
  const std::string& str() const { return markup_; }

 private:
  std::string markup_;
};

namespace html_detail {

inline std::string_view in_markup(const Html& html) {
  return html.str();
}

inline std::string in_markup(std::string_view text) {
  return Html{text}.str();
}

template <typename Number>
  requires(std::is_arithmetic_v<Number> && !std::same_as<Number, char>)
Number in_markup(Number number) {
  return number;
}

template <typename Value>
using InMarkup = decltype(in_markup(std::declval<const Value&>()));

}  // namespace html_detail

/// Fills a pattern, which must be a constant. Markup and numbers go in as they are, and text is
/// escaped.
template <typename... Values>
Html markup(fmt::format_string<html_detail::InMarkup<Values>...> pattern, const Values&... values) {
  return Html::trusted(fmt::format(pattern, html_detail::in_markup(values)...));
}

/// Returns the markup that `make` gives for each item, end to end.
template <typename Items, typename Make = std::identity>
Html markup_of(const Items& items, Make make = {}) {
  Html html;
  for (const auto& item : items) {
    html += make(item);
  }
  return html;
}

inline Html text_element(std::string_view tag, std::string_view text,
                         std::string_view classes = "") {
  return markup("<{0}{1}>{2}</{0}>", tag,
                classes.empty() ? Html{} : markup(R"( class="{}")", classes), text);
}

}  // namespace vedette
