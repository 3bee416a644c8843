#include "server/publish/page.h"

#include <fmt/format.h>

#include "common/formats/html.h"
#include "server/publish/assets.h"

namespace vedette::publish {

namespace {
std::string styled_page(std::string_view title, std::string_view name, const Html& layout,
                        const Html& html) {
  return markup(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title><link rel="icon" href="data:,"><style>{}{}{}</style></head>
<body>{}
<script>{}</script></body></html>
)",
                title, asset("page.css"), layout, asset(fmt::format("{}.css", name)), html,
                asset(fmt::format("{}.js", name)))
      .str();
}
}  // namespace

std::string whole_page(std::string_view title, std::string_view name, const Html& html) {
  return styled_page(title, name, {}, html);
}

std::string document_page(std::string_view title, std::string_view name, const Html& html) {
  return styled_page(title, name, asset("document.css"), markup("<main>{}</main>", html));
}

Html section_html(std::string_view heading, const Html& html) {
  return html.empty() ? html : markup("<section><h2>{}</h2>{}</section>\n", heading, html);
}

Html list_html(const Strings& items) {
  const Html html =
      markup_of(items, [](const std::string& item) { return text_element("li", item); });
  return html.empty() ? html : markup("<ul>{}</ul>", html);
}

Html table_html(const std::vector<Strings>& rows, std::string_view classes) {
  Html html;
  for (const Strings& row : rows) {
    html += markup("<tr>{}</tr>",
                   markup_of(row, [tag = html.empty() ? "th" : "td"](const std::string& cell) {
                     return text_element(tag, cell);
                   }));
  }
  return rows.size() < 2 ? Html{} : markup(R"(<table class="{}">{}</table>)", classes, html);
}

}  // namespace vedette::publish
