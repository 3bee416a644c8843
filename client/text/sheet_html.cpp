#include <algorithm>

#include "client/text/sheet.h"
#include "common/base/unicode.h"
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

std::string escape(std::string_view text) {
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

std::string ground_html(const Sheet& sheet) {
  std::string html = R"(<table class="ground"><caption>NORTH</caption>)";
  for (const auto& row : sheet.ground) {
    html += "<tr>";
    for (const Sheet::Ground& ground : row) {
      const bool held = is_side(ground.held_by);
      html += fmt::format(R"(<td class="{}{}"><b>{}</b>{}{}</td>)",
                          lower_case(wire::Terrain_Name(ground.terrain)), held ? " held" : "",
                          ground.area, escape(ground.description),
                          held ? fmt::format(R"(<strong class="{}">{}</strong>)",
                                             keyword(ground.held_by), side_name(ground.held_by))
                               : "");
    }
    html += "</tr>\n";
  }
  return html + "</table>";
}

std::string force_html(const Sheet::Force& force) {
  std::string html =
      fmt::format("<section><h2 class=\"{}\">{}</h2><p>{}</p><table>\n", keyword(force.side),
                  escape(force.heading), escape(force.strength));
  for (const wire::Troops& troops : force.formations) {
    html += fmt::format(R"(<tr><th colspan="3">{}, at {}</th><th class="left">left</th></tr>)",
                        escape(troops.formation()), troops.area());
    for (const wire::Unit& unit : troops.units()) {
      html += fmt::format(
          R"(<tr><td>{} <small>{}</small></td><td class="sp">{}</td><td class="boxes">{}</td><td class="left"></td></tr>)"
          "\n",
          escape(unit.name()), escape(unit_kind_phrase(unit)), unit.sp(),
          unit.sp() > kMostBoxes ? "lost:"
                                 : join(Lines(static_cast<std::size_t>(unit.sp()), "<i></i>"), ""));
    }
  }
  return html + "</table></section>\n";
}

/// The type shrinks as the longer force grows, to keep to one page while it can still be read.
double force_type_size(const Sheet& sheet) {
  constexpr double kUsualPoints = 10;
  constexpr double kSmallestPoints = 4.5;
  constexpr double kRowsAtUsualSize = 16;
  constexpr int kBoxesInRow = 5;
  int most_rows = 1;
  for (const Sheet::Force& force : sheet.forces) {
    int rows = 0;
    for (const wire::Troops& troops : force.formations) {
      ++rows;
      for (const wire::Unit& unit : troops.units()) {
        rows += unit.sp() > kMostBoxes ? 1 : (unit.sp() + kBoxesInRow - 1) / kBoxesInRow;
      }
    }
    most_rows = std::max(most_rows, rows);
  }
  return std::clamp(kUsualPoints * kRowsAtUsualSize / most_rows, kSmallestPoints, kUsualPoints);
}

}  // namespace

std::string sheet_html(const Sheet& sheet) {
  const auto paragraph = [](const std::string& text) {
    return fmt::format("<p>{}</p>", escape(text));
  };
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><title>{title}</title><style>{style}</style></head>
<body><header><h1>{title}</h1>{subtitle}</header>
<div class="setting"><div>{situation}</div>{ground}</div>
<div class="forces" style="font-size: {size:.1f}pt">{forces}</div>
<footer><p><b>Winner</b><span><i></i> Red</span><span><i></i> Black</span><span><i></i> Draw</span></p>
{footer}</footer></body></html>
)",
                     fmt::arg("title", escape(sheet.title)), fmt::arg("style", kStyle),
                     fmt::arg("subtitle", paragraph(sheet.subtitle)),
                     fmt::arg("situation", join(texts_of(sheet.situation, paragraph), "\n")),
                     fmt::arg("ground", ground_html(sheet)),
                     fmt::arg("size", force_type_size(sheet)),
                     fmt::arg("forces", join(texts_of(sheet.forces, force_html), "")),
                     fmt::arg("footer", paragraph(sheet.footer)));
}

}  // namespace vedette::client
