#include "server/publish/page.h"

#include <fmt/format.h>

#include "common/game/repeated.h"
#include "common/text/html.h"
#include "server/publish/assets.h"

namespace vedette::publish {

namespace {
std::string styled_page(std::string_view title, std::string_view name, std::string_view layout,
                        std::string_view html) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title><link rel="icon" href="data:,"><style>{}{}{}</style></head>
<body>{}
<script>{}</script></body></html>
)",
                     escape_html(title), asset("page.css"), layout,
                     asset(fmt::format("{}.css", name)), html, asset(fmt::format("{}.js", name)));
}
}  // namespace

std::string whole_page(std::string_view title, std::string_view name, std::string_view html) {
  return styled_page(title, name, "", html);
}

std::string document_page(std::string_view title, std::string_view name, std::string_view html) {
  return styled_page(title, name, asset("document.css"), fmt::format("<main>{}</main>", html));
}

std::string text_element(std::string_view tag, std::string_view text, std::string_view classes) {
  return fmt::format("<{0}{1}>{2}</{0}>", tag,
                     classes.empty() ? "" : fmt::format(R"( class="{}")", classes),
                     escape_html(text));
}

std::string section_html(std::string_view heading, std::string_view html) {
  return html.empty() ? ""
                      : fmt::format("<section>{}{}</section>\n", text_element("h2", heading), html);
}

std::string list_html(const Lines& items) {
  return items.empty() ? ""
                       : fmt::format("<ul>{}</ul>", join(texts_of(items,
                                                                  [](const std::string& item) {
                                                                    return text_element("li", item);
                                                                  }),
                                                         ""));
}

std::string table_html(const std::vector<Lines>& rows, std::string_view classes) {
  std::string html;
  for (const Lines& row : rows) {
    html += fmt::format(
        "<tr>{}</tr>",
        join(texts_of(row, [tag = html.empty() ? "th" : "td"](
                               const std::string& cell) { return text_element(tag, cell); }),
             ""));
  }
  return rows.size() < 2 ? "" : fmt::format(R"(<table class="{}">{}</table>)", classes, html);
}

}  // namespace vedette::publish
