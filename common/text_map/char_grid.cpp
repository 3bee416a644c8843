#include "common/text_map/char_grid.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace vedette {
namespace {

char road_glyph(Point step) {
  if (step.x == 0 || step.y == 0) {
    return step.x == 0 ? '|' : '-';
  }
  return step.x == step.y ? '\\' : '/';
}

}  // namespace

void CharGrid::paint(Point point, Area area) {
  if (window_.contains(point)) {
    characters_[index_of(point)].area = area;
  }
}

void CharGrid::stroke(Point point, Character::Kind kind, char glyph) {
  if (window_.contains(point) && at(point).kind <= kind) {
    characters_[index_of(point)].kind = kind;
    characters_[index_of(point)].glyph = glyph;
  }
}

void CharGrid::draw_line(Point from, Point to, Character::Kind kind) {
  const Point way = to - from;
  if (!window_.overlaps({std::min(from.x, to.x), std::min(from.y, to.y), std::abs(way.x) + 1,
                         std::abs(way.y) + 1})) {
    return;
  }
  const int length = std::max(std::abs(way.x), std::abs(way.y));
  const auto along = [&](int step) {
    return from + Point{rounded(1.0 * way.x * step / length), rounded(1.0 * way.y * step / length)};
  };
  for (int step = 0; length > 0 && step <= length; ++step) {
    const int edge = std::max(step, 1);
    const char dot = std::abs(way.y) > std::abs(way.x) ? ':' : '.';
    stroke(along(step), kind,
           kind == Character::Kind::kRoad ? road_glyph(along(edge) - along(edge - 1)) : dot);
  }
}

void CharGrid::reserve(Rect rect) {
  for_each_point(rect, [this](Point point) { stroke(point, Character::Kind::kReserved, ' '); });
}

std::optional<Rect> CharGrid::reserve_beside(Rect box, int width) {
  const int centred = std::clamp(box.x + (box.width - width) / 2, window_.x,
                                 std::max(window_.x + window_.width - width, window_.x));
  const int right = box.x + box.width;
  const int below = box.y + box.height;
  const std::array<Point, 9> corners{{{centred, below - 1},
                                      {right, box.y},
                                      {box.x - width, box.y},
                                      {centred, below},
                                      {centred, box.y - 1},
                                      {box.middle().x, below},
                                      {box.middle().x, box.y - 1},
                                      {box.middle().x - width + 1, below},
                                      {box.middle().x - width + 1, box.y - 1}}};
  std::optional<Rect> best;
  std::optional<int> min;
  for (const Point corner : corners) {
    const Rect row{corner.x, corner.y, width, 1};
    const std::optional<int> hidden = count_hidden(row);
    // In its own area, a name cannot be taken for a neighbour's.
    if (hidden && (!min || (*hidden < *min && !best->overlaps(box)))) {
      best = row;
      min = hidden;
    }
  }
  if (best) {
    reserve({best->x - 1, best->y, width + 2, 1});
  }
  return best;
}

std::size_t CharGrid::index_of(Point point) const {
  const int index = (point.y - window_.y) * window_.width + point.x - window_.x;
  return static_cast<std::size_t>(index);
}

std::optional<int> CharGrid::count_hidden(Rect row) const {
  int hidden = 0;
  for (Point point = row.corner(); point.x < row.x + row.width; ++point.x) {
    if (!window_.contains(point) || at(point).kind == Character::Kind::kReserved) {
      return std::nullopt;
    }
    hidden += at(point).kind > Character::Kind::kOutline ? 1 : 0;
  }
  return hidden;
}

}  // namespace vedette
