#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/formats/html.h"

namespace vedette::publish {

struct Series {
  std::string name;
  /// A class of the page's style, which gives its colour.
  std::string colour;
  /// From 0 along the bottom.
  std::vector<int> values{};
};

/// With a legend. Empty if there is nothing to draw.
Html line_chart_html(const std::vector<Series>& all, std::string_view across, std::string_view up);

}  // namespace vedette::publish
