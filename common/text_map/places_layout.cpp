#include "common/text_map/places_layout.h"

#include <algorithm>
#include <array>
#include <set>

#include "common/map/place_list.h"

namespace vedette {
namespace {

/// A box has room for a symbol and a counter.
constexpr int kBoxWidth = 4;
/// These limit the distance between neighbouring places, in characters.
constexpr Size kMinPitch{9, 2};
constexpr Size kMaxPitch{18, 6};
/// Lines that are shorter than this would only blot the overview.
constexpr int kColumnsForLines = 3;

Rect bounds_of_middles(const Layout& layout) {
  Point min = layout.middle(place_area(0));
  Point max = min;
  for (const Area area : layout.areas()) {
    const Point middle = layout.middle(area);
    min = {std::min(min.x, middle.x), std::min(min.y, middle.y)};
    max = {std::max(max.x, middle.x), std::max(max.y, middle.y)};
  }
  return {min.x, min.y, std::max(max.x - min.x, 1), std::max(max.y - min.y, 1)};
}

}  // namespace

PlacesLayout::PlacesLayout(const Board& board, Size room, Scale scale)
    : board_(board), boxes_(board.layout(), {}) {
  const Layout& layout = board.layout();
  const Rect bounds = bounds_of_middles(layout);
  const bool is_whole = scale == Scale::kWhole;
  const int box_width = is_whole ? 1 : kBoxWidth;
  // The columns at each side leave room for the names of the outermost places.
  const int margin = is_whole ? 1 : 2;
  const auto pitch_for = [&](int characters, int extent, int shortest, int longest) {
    return std::clamp<double>(1.0 * characters * PlaceList::kSpacing / extent,
                              is_whole ? 0 : shortest, longest);
  };
  const double across = pitch_for(room.width - box_width - 2 * margin, bounds.width,
                                  kMinPitch.width, kMaxPitch.width);
  const double down = pitch_for(room.height - 1, bounds.height, kMinPitch.height, kMaxPitch.height);
  pitch_ = {std::max(rounded(across), 1), std::max(rounded(down), 1)};
  for (const Area area : layout.areas()) {
    const Point spot = layout.middle(area) - bounds.corner();
    boxes_[area] = {margin + rounded(spot.x * across / PlaceList::kSpacing),
                    rounded(spot.y * down / PlaceList::kSpacing), box_width, 1};
  }
  if (!is_whole) {
    spread_out();
  }
  size_ = {0, std::min(rounded(bounds.height * down / PlaceList::kSpacing) + 2, room.height)};
  for (const Area area : layout.areas()) {
    size_.width = std::max(size_.width, boxes_[area].x + box_width + margin);
    size_.height = std::max(size_.height, boxes_[area].y + 1);
  }
}

CharGrid PlacesLayout::draw(Rect window) const {
  CharGrid char_grid{window};
  if (pitch_.width >= kColumnsForLines) {
    draw_ways(board_.map(), *this, char_grid);
  }
  return char_grid;
}

void PlacesLayout::spread_out() {
  constexpr std::array<Point, 11> kShifts{{{0, 0},
                                           {2, 0},
                                           {-2, 0},
                                           {0, 1},
                                           {0, -1},
                                           {5, 0},
                                           {-5, 0},
                                           {5, 1},
                                           {-5, 1},
                                           {0, 2},
                                           {0, -2}}};
  // Rows come first, so that those in a row are together.
  std::set<std::pair<int, int>> taken;
  const auto is_free = [&taken](Point corner) {
    const auto next = taken.lower_bound({corner.y, corner.x - kBoxWidth});
    return corner.x >= 0 && corner.y >= 0 &&
           (next == taken.end() || *next > std::pair{corner.y, corner.x + kBoxWidth});
  };
  for (const Area area : board_.layout().areas()) {
    Rect& box = boxes_[area];
    const auto* const shift =
        std::ranges::find_if(kShifts, [&](Point by) { return is_free(box.corner() + by); });
    box = box.moved(shift == kShifts.end() ? Point{} : *shift);
    taken.emplace(box.y, box.x);
  }
}

}  // namespace vedette
