#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "client/seat/text/sheet.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/text/html.h"

namespace vedette::client {
namespace {

// Nothing depends on colour or on backgrounds, which printers often drop.
constexpr std::string_view kStyle = R"(
@page { margin: 14mm; }
* { box-sizing: border-box; }
body { font: 10.5pt/1.35 Georgia, "DejaVu Serif", serif; color: #111; max-width: 182mm;
       margin: 0 auto; overflow-wrap: anywhere; }
@media screen { body { padding: 8mm 0; } }
h1 { font-size: 21pt; margin: 0; }
header { border-bottom: 2.5pt solid; margin-bottom: 4mm; }
header p { margin: 0 0 1.5mm; font-style: italic; }
.setting, .forces { display: grid; grid-template-columns: 1fr 1fr; gap: 7mm; }
.setting > :only-child, .forces > :only-child { grid-column: 1 / -1; }
.forces .ticks { width: 12.5em; white-space: nowrap; font-size: .9em; }
.forces .ticks span { margin-left: .5em; }
.forces .remark { display: block; font-size: .85em; padding-left: 1em; }
.setting p { margin: 0 0 1.5mm; }
table { border-collapse: collapse; width: 100%; }
.ground { table-layout: fixed; font-size: 8.5pt; line-height: 1.2; text-align: center; }
.ground caption { font-size: 8pt; letter-spacing: .2em; }
.ground td { border: .5pt solid #777; height: 17mm; padding: 1mm; }
.ground b, .ground strong { display: block; }
.ground strong { text-transform: uppercase; letter-spacing: .08em; }
.ground .held { border: 2pt solid #111; }
.woods { background: #e2efdc; } .river, .sea { background: #dfeaf6; }
.mountains { background: #e9e3d9; }
.red { color: #a01818; }
.forces { margin-top: 5mm; }
h2 { font-size: 1.2em; margin: 0; border-bottom: 1.5pt solid; }
.forces p { margin: .3em 0; }
.forces th { text-align: left; padding-top: .6em; border-bottom: .75pt solid; }
.forces td { border-bottom: .25pt solid #999; padding: .25em 0; }
.forces small { font-style: italic; }
.forces .sp { text-align: right; padding: 0 .6em; white-space: nowrap; }
.forces .boxes { width: 7.6em; line-height: 1; }
.forces .left { width: 2.6em; border-left: .25pt solid #999; font-size: .8em; text-align: center; }
i { display: inline-block; width: 1.15em; height: 1.15em; border: .75pt solid #111;
    margin: .1em .15em; vertical-align: middle; }
footer { margin-top: 6mm; border-top: 2.5pt solid; padding-top: 2mm; break-inside: avoid; }
footer p { margin: 1.5mm 0; }
footer span { margin-left: 9mm; }
)";

Html ticks_html(const Lines& labels) {
  return markup_of(
      labels, [](const std::string& label) { return markup("<span><i></i> {}</span>", label); });
}

Html ground_html(const Sheet& sheet) {
  if (!sheet.ground) {
    return {};
  }
  const auto cell = [](const Sheet::Ground& ground) {
    const bool held = is_side(ground.held_by);
    return markup(
        R"(<td class="{}{}"><b>{}</b>{}{}</td>)", lower_case(wire::Terrain_Name(ground.terrain)),
        held ? " held" : "", ground.area, ground.description,
        held ? text_element("strong", side_name(ground.held_by), keyword(ground.held_by)) : Html{});
  };
  return markup(R"(<table class="ground"><caption>NORTH</caption>{}</table>)",
                markup_of(*sheet.ground, [&cell](const auto& row) {
                  return markup("<tr>{}</tr>\n", markup_of(row, cell));
                }));
}

Html line_html(const Sheet::Line& line) {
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
      line.sp > kMostBoxes
          ? Html{"lost:"}
          : markup_of(std::vector(static_cast<std::size_t>(line.sp), markup("<i></i>"))));
}

Html force_html(const Sheet::Force& force) {
  Html html = markup("<section><h2 class=\"{}\">{}</h2><p>{}</p><table>\n", keyword(force.side),
                     force.heading, force.strength);
  for (const Sheet::Group& group : force.groups) {
    html += markup(
        R"(<tr><th colspan="3">{}</th>{}</tr>)", group.heading,
        group.lines.front().sp > 0 ? text_element("th", "left", "left") : text_element("th", ""));
    html += markup_of(group.lines, line_html);
  }
  return html + markup("</table></section>\n");
}

/// The type shrinks as the longer force grows, to keep to one page while it can still be read.
double force_type_size(const Sheet& sheet) {
  constexpr double kUsualPoints = 10;
  constexpr double kSmallestPoints = 4.5;
  const double rows_at_usual_size =
      sheet.ground ? 16 : 25 - static_cast<double>(sheet.situation.size());
  constexpr int kBoxesInRow = 5;
  int most_rows = 1;
  for (const Sheet::Force& force : sheet.forces) {
    int rows = 0;
    for (const Sheet::Group& group : force.groups) {
      ++rows;
      for (const Sheet::Line& line : group.lines) {
        rows +=
            line.sp > kMostBoxes || line.sp == 0 ? 1 : (line.sp + kBoxesInRow - 1) / kBoxesInRow;
        rows += line.remark.empty() ? 0 : 1;
      }
    }
    most_rows = std::max(most_rows, rows);
  }
  return std::clamp(kUsualPoints * rows_at_usual_size / most_rows, kSmallestPoints, kUsualPoints);
}

}  // namespace

std::string sheet_html(const Sheet& sheet) {
  const auto paragraph = [](const std::string& text) { return text_element("p", text); };
  return markup(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><title>{0}</title><style>{1}</style></head>
<body><header><h1>{0}</h1><p>{2}</p></header>
<div class="setting"><div>{3}</div>{4}</div>
<div class="forces" style="font-size: {5:.1f}pt">{6}</div>
<footer><p><b>Winner</b>{7}</p>
<p>{8}</p></footer></body></html>
)",
                sheet.title, Html::trusted(std::string{kStyle}), sheet.subtitle,
                markup_of(sheet.situation, paragraph), ground_html(sheet), force_type_size(sheet),
                markup_of(sheet.forces, force_html), ticks_html(sheet.outcomes), sheet.footer)
      .str();
}

}  // namespace vedette::client
