#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "client/text/sheet.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/game/repeated.h"
#include "common/text/html.h"
#include "common/text/phrases.h"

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

std::string ticks_html(const Lines& labels) {
  return join(texts_of(labels,
                       [](const std::string& label) {
                         return fmt::format("<span><i></i> {}</span>", escape_html(label));
                       }),
              "");
}

std::string ground_html(const Sheet& sheet) {
  if (!sheet.ground) {
    return "";
  }
  std::string html = R"(<table class="ground"><caption>NORTH</caption>)";
  for (const auto& row : *sheet.ground) {
    html += "<tr>";
    for (const Sheet::Ground& ground : row) {
      const bool held = is_side(ground.held_by);
      html += fmt::format(R"(<td class="{}{}"><b>{}</b>{}{}</td>)",
                          lower_case(wire::Terrain_Name(ground.terrain)), held ? " held" : "",
                          ground.area, escape_html(ground.description),
                          held ? fmt::format(R"(<strong class="{}">{}</strong>)",
                                             keyword(ground.held_by), side_name(ground.held_by))
                               : "");
    }
    html += "</tr>\n";
  }
  return html + "</table>";
}

std::string line_html(const Sheet::Line& line) {
  const std::string label =
      fmt::format("<td>{} <small>{}</small>{}</td>", escape_html(line.name), escape_html(line.kind),
                  line.remark.empty()
                      ? ""
                      : fmt::format(R"(<span class="remark">{}</span>)", escape_html(line.remark)));
  if (line.sp == 0) {
    return fmt::format(R"(<tr>{}<td colspan="3" class="ticks">{}</td></tr>)", label,
                       ticks_html(line.ticks));
  }
  return fmt::format(
      R"(<tr>{}<td class="sp">{}</td><td class="boxes">{}</td><td class="left"></td></tr>)", label,
      line.sp,
      line.sp > kMostBoxes ? "lost:"
                           : join(Lines(static_cast<std::size_t>(line.sp), "<i></i>"), ""));
}

std::string force_html(const Sheet::Force& force) {
  std::string html =
      fmt::format("<section><h2 class=\"{}\">{}</h2><p>{}</p><table>\n", keyword(force.side),
                  escape_html(force.heading), escape_html(force.strength));
  for (const Sheet::Group& group : force.groups) {
    html += fmt::format(R"(<tr><th colspan="3">{}</th>{}</tr>)", escape_html(group.heading),
                        group.lines.front().sp > 0 ? R"(<th class="left">left</th>)" : "<th></th>");
    html += join(texts_of(group.lines, line_html), "\n");
  }
  return html + "</table></section>\n";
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
  const auto paragraph = [](const std::string& text) {
    return fmt::format("<p>{}</p>", escape_html(text));
  };
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><title>{title}</title><style>{style}</style></head>
<body><header><h1>{title}</h1>{subtitle}</header>
<div class="setting"><div>{situation}</div>{ground}</div>
<div class="forces" style="font-size: {size:.1f}pt">{forces}</div>
<footer><p><b>Winner</b>{outcomes}</p>
{footer}</footer></body></html>
)",
                     fmt::arg("title", escape_html(sheet.title)), fmt::arg("style", kStyle),
                     fmt::arg("subtitle", paragraph(sheet.subtitle)),
                     fmt::arg("situation", join(texts_of(sheet.situation, paragraph), "\n")),
                     fmt::arg("ground", ground_html(sheet)),
                     fmt::arg("size", force_type_size(sheet)),
                     fmt::arg("forces", join(texts_of(sheet.forces, force_html), "")),
                     fmt::arg("outcomes", ticks_html(sheet.outcomes)),
                     fmt::arg("footer", paragraph(sheet.footer)));
}

}  // namespace vedette::client
