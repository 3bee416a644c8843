#include "common/drawing/masses.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "common/drawing/curves.h"
#include "common/drawing/paths.h"

namespace vedette {
namespace {

constexpr int kOutlineJitter = 4;

/// One side of an area, which runs clockwise round it.
struct Border {
  Point to;
  Area area;
  /// True if no area lies beyond it.
  bool is_map_edge;
};

using Borders = std::multimap<Point, Border>;

/// Returns the sides that have a wanted area on only one hand, by the corner that each starts at.
Borders borders_round(const Layout& layout, const std::function<bool(Area)>& is_wanted) {
  std::map<std::pair<Point, Point>, Area> sides;
  for (const Area area : layout.areas()) {
    const std::vector<Point> corners = layout.outline(area);
    for (Point from = corners.back(); const Point to : corners) {
      sides.try_emplace({std::exchange(from, to), to}, area);
    }
  }
  Borders borders;
  for (const auto& [ends, area] : sides) {
    const auto beyond = sides.find({ends.second, ends.first});
    if (is_wanted(area) && (beyond == sides.end() || !is_wanted(beyond->second))) {
      borders.emplace(ends.first, Border{ends.second, area, beyond == sides.end()});
    }
  }
  return borders;
}

/// Follows the borders from the first until they come round, and takes them out of the list.
std::vector<Point> take_loop(const Layout& layout, Borders& borders,
                             const std::set<Point>& parted) {
  std::vector<Point> loop;
  const auto first = borders.begin();
  auto side = first;
  do {
    const Point from = side->first;
    const Border border = side->second;
    if (border.is_map_edge) {
      // A mass runs on past the frame, and is not rounded off there.
      const Point half = halfway(from, border.to) - layout.middle(border.area);
      // A hex's corner may lie well inside the frame, so half an area would not clear it.
      const Point outward = half + half;
      loop.insert(loop.end(), {from + outward, from + outward + half, border.to + outward + half,
                               border.to + outward});
    } else {
      loop.push_back(jittered(halfway(from, border.to), kOutlineJitter));
    }
    if (side != first) {
      borders.erase(side);
    }
    // Two borders leave a corner at which two squares of the mass meet.
    const auto [next, end] = borders.equal_range(border.to);
    side = std::find_if(next, end, [&](const auto& one) {
      return (one.second.area == border.area) == parted.contains(border.to);
    });
    if (side == end) {
      side = next == end ? first : next;
    }
    // A mass bulges towards an outer corner, or a lone square would be a diamond.
    if (side->second.area == border.area && !border.is_map_edge && !side->second.is_map_edge) {
      const Point corner = border.to - layout.middle(border.area);
      loop.push_back(layout.middle(border.area) + Point{corner.x * 3 / 4, corner.y * 3 / 4});
    }
  } while (side != first);
  borders.erase(first);
  return loop;
}

Html grid_masses(const Layout& layout, const std::function<bool(Area)>& is_wanted,
                 const std::function<bool(Area)>& parts) {
  std::set<Point> parted;
  for (const Area area : layout.areas()) {
    if (parts && parts(area)) {
      const std::vector<Point> corners = layout.outline(area);
      parted.insert(corners.begin(), corners.end());
    }
  }
  Html path;
  for (Borders borders = borders_round(layout, is_wanted); !borders.empty();) {
    path += winding_loop(take_loop(layout, borders, parted));
  }
  return path;
}

/// A place with no outline is given a patch of ground of its own.
Html place_mass(const Layout& layout, Area area) {
  if (const std::vector<Point> outline = layout.outline(area); !outline.empty()) {
    return polygon_path(outline);
  }
  std::vector<Point> patch{{0, -30}, {22, -22}, {32, 0},  {22, 22},
                           {0, 30},  {-22, 22}, {-32, 0}, {-22, -22}};
  for (Point& point : patch) {
    point = jittered(layout.middle(area) + point, kOutlineJitter);
  }
  return winding_loop(patch);
}

}  // namespace

Html mass_path(const Board& board, const std::function<bool(Area)>& is_wanted,
               const std::function<bool(Area)>& parts) {
  const Layout& layout = board.layout();
  if (layout.grid() != nullptr) {
    return grid_masses(layout, is_wanted, parts);
  }
  return markup_of(layout.areas(),
                   [&](Area area) { return is_wanted(area) ? place_mass(layout, area) : Html{}; });
}

}  // namespace vedette
