#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/formats/html.h"

namespace vedette::publish {

/// One line of a chart.
struct ChartSeries {
  std::string name;
  /// This is the CSS class that gives the line its colour.
  std::string colour;
  /// The values are for x = 0, 1, 2 and so on.
  std::vector<int> values{};
};

/// Draws a line chart with a legend. It is empty if there is nothing to draw.
Html line_chart_html(const std::vector<ChartSeries>& all, std::string_view across,
                     std::string_view up);

}  // namespace vedette::publish
