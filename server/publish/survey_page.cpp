#include "server/publish/survey_page.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "common/drawing/map_pieces.h"
#include "common/drawing/map_svg.h"
#include "common/drawing/paths.h"
#include "common/formats/html.h"
#include "common/text/phrases/phrases.h"
#include "server/publish/page.h"

namespace vedette::publish {
namespace {

/// Draws each side's share as a bar with its interval, against the band in which it is fair.
Html wins_chart(const Board& board, const simulation::Survey& survey) {
  const auto [least, most] = fair_band(board);
  const int bottom = 6 + 32 * static_cast<int>(board.sides().size());
  const int margin = has_powers(board.setting()) ? 96 : 44;
  constexpr double kPerPercent = 4;
  Html svg = markup(R"(<rect class="fair" x="{:.0f}" y="0" width="{:.0f}" height="{}"/>)",
                    least * kPerPercent, (most - least) * kPerPercent, bottom);
  for (int top = 8; const Side side : board.sides()) {
    const simulation::Proportion& share = survey.wins[side];
    svg += markup(
        R"(<rect class="bar {0}" y="{1}" width="{2:.1f}" height="22"/><path class="whisker" d="M{3:.1f} {4}v10m0-5H{5:.1f}m0-5v10"/><text x="-6" y="{6}" text-anchor="end">{7}</text>)",
        colour_word(board.setting(), side), top, share.percent * kPerPercent,
        share.low * kPerPercent, top + 6, share.high * kPerPercent, top + 15,
        side_word(board.setting(), side));
    top += 32;
  }
  for (int percent = 0; percent <= 100; percent += 25) {
    svg += markup(R"(<text x="{}" y="{}" text-anchor="middle">{}%</text>)", percent * kPerPercent,
                  bottom + 16, percent);
  }
  return markup(
      R"(<svg class="bars" role="img" aria-label="Wins" viewBox="-{} 0 {} {}">{}<path class="axis" d="M0 {}h400"/></svg>)",
      margin, 422 + margin, bottom + 22, svg, bottom);
}

Html histogram(const SurveyStatistic& statistic) {
  constexpr int kMaxBars = 24;
  constexpr int kMaxLabels = 8;
  constexpr double kWidth = 300;
  constexpr double kHeight = 100;
  const simulation::Distribution& spread = *statistic.spread;
  const int each = (spread.percentile(100) - spread.percentile(0)) / kMaxBars + 1;
  const int first = spread.percentile(0) / each;
  std::vector<int> counts(static_cast<std::size_t>(spread.percentile(100) / each - first + 1));
  for (const int value : spread.values()) {
    ++counts.at(static_cast<std::size_t>(value / each - first));
  }
  const int bars = static_cast<int>(counts.size());
  const double width = kWidth / std::max(bars, kMaxLabels);
  const int tallest = std::ranges::max(counts);
  Html svg;
  for (int bar = 0; const int count : counts) {
    const int from = (first + bar) * each;
    const double height = kHeight * count / tallest;
    svg += markup(
        R"(<rect class="bar" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"><title>{}: {}</title></rect>)",
        bar * width, kHeight - height, width - 1.5, height,
        each == 1 ? std::to_string(from) : fmt::format("{} to {}", from, from + each - 1),
        count_of(count, "campaign"));
    if (bar % ((bars - 1) / kMaxLabels + 1) == 0) {
      svg += markup(R"(<text x="{:.1f}" y="116" text-anchor="middle">{}</text>)",
                    (bar + 0.5) * width, from);
    }
    ++bar;
  }
  return markup(
      R"(<article><h3>{0}</h3><p class="faint">Median {1}; 80% have {2} to {3}</p><svg class="bars" role="img" aria-label="{0}" viewBox="-10 -6 320 128">{4}<path class="axis" d="M0 100h300"/></svg></article>)",
      statistic.title, spread.percentile(50), spread.percentile(10), spread.percentile(90), svg);
}

Html battles_map(const SurveyReport& report) {
  constexpr double kMaxRadius = kAreaSize * 0.7;
  const int max = max_battles_in_an_area(report.survey);
  Html overlay;
  for (const auto& [area, count] : report.survey.battlefields) {
    overlay +=
        markup(R"svg(<circle class="heat" r="{:.1f}" transform="translate({})">{}</circle>)svg",
               kMaxRadius * std::sqrt(1.0 * count / max), centre_of(report.board, area),
               text_element("title", fmt::format("{}: {}", place_phrase(report.board, area),
                                                 count_of(count, "battle"))));
  }
  return markup(R"(<div class="map-frame">{}</div>)",
                map_svg(report.board, overlay + markup_of(pieces_of(report.board, {})),
                        inline_picture(report.board, report.picture)));
}

}  // namespace

std::string survey_page(const SurveyReport& report) {
  const std::string& name = report.board.setting().name();
  Html charts;
  for (const SurveyStatistic& statistic : statistics_of(report)) {
    charts += histogram(statistic);
  }
  Html html = markup(R"(<header><h1>{}</h1><p>{}</p><p class="verdict">{}</p></header>)", name,
                     method_sentence(report), balance_sentence(report.board, report.survey));
  html += section_html(
      "Who wins",
      markup(R"(<div class="pair">{}{}</div>)", wins_chart(report.board, report.survey),
             table_html(win_rows(report), "figures")) +
          text_element("p", "A balanced scenario has both intervals within the green band.",
                       "faint"));
  html += section_html("How long it lasts",
                       markup(R"(<div class="cards">{}</div>)", charts) +
                           text_element("p", join(statistic_notes(report), " "), "faint"));
  html += section_html("How it ends", table_html(ending_rows(report.survey), "figures"));
  html += section_html(
      "Where battles happen",
      battles_map(report) +
          text_element("p", "The area of a circle shows its share of the battles.", "faint") +
          table_html(battlefield_rows(report), "figures"));
  return document_page("Simulation of " + name, "survey", html);
}

}  // namespace vedette::publish
