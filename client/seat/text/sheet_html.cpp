#include <array>
#include <string>

#include <fmt/format.h>

#include "client/seat/text/sheet.h"
#include "client/seat/text/sheet_fit.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/formats/html.h"
#include "common/platform/files.h"

namespace vedette::client {
namespace {

constexpr std::array kStyle{
#include "client/sheet_style.inc"
};

Html ticks_html(const Strings& labels) {
  return markup_of(
      labels, [](const std::string& label) { return markup("<span><i></i> {}</span>", label); });
}

Html line_html(const GameSheet::Line& line) {
  const Html label = markup(
      "<td>{} <small>{}</small>{}</td>", line.name, line.kind,
      line.remark.empty() ? Html{} : markup(R"(<span class="remark">{}</span>)", line.remark));
  if (line.sp == 0) {
    return markup(R"(<tr>{}<td colspan="3" class="ticks">{}</td></tr>)", label,
                  ticks_html(line.ticks));
  }
  return markup(
      R"(<tr>{}<td class="sp">{}</td><td class="boxes">{}</td><td class="left"></td></tr>)", label,
      line.sp,
      line.sp > kMaxBoxes
          ? Html{"lost:"}
          : markup_of(std::vector(static_cast<std::size_t>(line.sp), markup("<i></i>"))));
}

Html force_html(const GameSheet::Force& force) {
  Html html = markup("<section><h2 class=\"{}\">{}</h2><p>{}</p><table>\n", force.colour,
                     force.heading, force.strength);
  for (const GameSheet::Group& group : force.groups) {
    html += markup(
        R"(<tr><th colspan="3">{}</th>{}</tr>)", group.heading,
        group.lines.front().sp > 0 ? text_element("th", "left", "left") : text_element("td", ""));
    html += markup_of(group.lines, line_html);
    html += markup_of(group.notes, [](const std::string& note) {
      return markup(R"(<tr class="notes"><td colspan="4">{}</td></tr>)", note);
    });
  }
  return html + markup("</table></section>\n");
}

std::string printable_page(const std::string& title, const Html& body) {
  return markup(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{}</title><style>{}</style></head>
<body>{}</body></html>
)",
                title, Html::trusted(std::string{kStyle.front().text}), body)
      .str();
}

}  // namespace

Html sheet_markup(const GameSheet& sheet) {
  const auto paragraph = [](const std::string& text) { return text_element("p", text); };
  return markup(R"(<div class="sheet"><header><h1>{}</h1><p>{}</p></header>
<div class="setting"><div>{}</div>{}</div>
<div class="forces type-{}">{}</div>
<footer><p><b>Winner</b>{}</p>
<p>{}</p></footer></div>)",
                sheet.title, sheet.subtitle, markup_of(sheet.situation, paragraph),
                sheet.table_drawing, type_that_fits(sheet), markup_of(sheet.forces, force_html),
                ticks_html(sheet.outcomes), sheet.footer);
}

std::string sheet_html(const GameSheet& sheet) {
  return printable_page(sheet.title, sheet_markup(sheet));
}

std::string night_html(const std::string& title, const Strings& fixtures,
                       std::span<const GameSheet> sheets) {
  const Html cover = markup(
      R"(<div class="sheet"><header><h1>{}</h1></header><ul class="fixtures">{}</ul></div>)", title,
      markup_of(fixtures, [](const std::string& fixture) { return text_element("li", fixture); }));
  return printable_page(title, cover + markup_of(sheets, sheet_markup));
}

}  // namespace vedette::client
