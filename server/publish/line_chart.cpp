#include "server/publish/line_chart.h"

#include <algorithm>

#include <fmt/format.h>

#include "common/formats/html.h"

namespace vedette::publish {
namespace {
constexpr int kPlotWidth = 640;
constexpr int kPlotHeight = 200;

/// Returns 1, 2 or 5 times a power of ten, so that an axis has at most six steps.
int tick_step(int highest) {
  constexpr int kMaxSteps = 6;
  for (int power = 1;; power *= 10) {
    for (const int step : {power, 2 * power, 5 * power}) {
      if (step * kMaxSteps >= highest) {
        return step;
      }
    }
  }
}
}  // namespace

Html line_chart_html(const std::vector<ChartSeries>& all, std::string_view across,
                     std::string_view up) {
  int last = 0;
  int highest = 1;
  for (const ChartSeries& series : all) {
    last = std::max(last, static_cast<int>(series.values.size()) - 1);
    for (const int value : series.values) {
      highest = std::max(highest, value);
    }
  }
  if (last == 0) {
    return {};
  }
  const int step = tick_step(highest);
  const int top = (highest / step + 1) * step;
  const auto x_of = [last](int index) { return static_cast<double>(index) * kPlotWidth / last; };
  const auto y_of = [top](int value) {
    return kPlotHeight - static_cast<double>(value) * kPlotHeight / top;
  };

  Html svg;
  for (int value = 0; value <= top; value += step) {
    svg += markup(
        R"(<path class="rule" d="M0 {0:.1f}h{1}"/><text x="-8" y="{0:.1f}" dy="4" text-anchor="end">{2}</text>)",
        y_of(value), kPlotWidth, value);
  }
  for (int index = 0; index <= last; index += tick_step(last)) {
    svg += markup(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", x_of(index),
                  kPlotHeight + 20, index);
  }
  Html legend;
  for (const ChartSeries& series : all) {
    Html points;
    for (int index = 0; const int value : series.values) {
      points += markup("{:.1f},{:.1f} ", x_of(index++), y_of(value));
    }
    svg += markup(R"(<polyline class="{}" points="{}">{}</polyline>)", series.colour, points,
                  text_element("title", series.name));
    legend += text_element("span", series.name, series.colour);
  }
  return markup(
      R"(<svg class="chart" role="img" aria-label="{0} by {1}" viewBox="-50 -26 710 274">{2}<text x="-8" y="-14" text-anchor="end">{0}</text><text x="320" y="242" text-anchor="middle">{1}</text></svg><p class="legend">{3}</p>)",
      up, across, svg, legend);
}

}  // namespace vedette::publish
