#pragma once

#include <compare>

namespace vedette {

// Sizes and points are in characters or in a drawing's units, to the right and downwards.

struct Size {
  int width = 0;
  int height = 0;
};

struct Point {
  int x = 0;
  int y = 0;

  auto operator<=>(const Point&) const = default;
};

constexpr Point operator+(Point one, Point other) {
  return {one.x + other.x, one.y + other.y};
}

constexpr Point operator-(Point one, Point other) {
  return {one.x - other.x, one.y - other.y};
}

constexpr Point halfway(Point one, Point other) {
  return {(one.x + other.x) / 2, (one.y + other.y) / 2};
}

double distance(Point one, Point other);
int rounded(double value);

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  /// Each of these cuts a strip off this rectangle, as much of it as there is, and returns the
  /// strip.
  Rect cut_top(int rows);
  Rect cut_bottom(int rows);
  Rect cut_left(int columns);
  Rect cut_right(int columns);

  Point corner() const { return {x, y}; }
  Point middle() const { return {x + (width - 1) / 2, y + (height - 1) / 2}; }
  Size size() const { return {width, height}; }
  Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  bool contains(Point point) const;
  bool overlaps(Rect other) const;
};

/// Calls `visit` with each of its points, in reading order.
template <typename Visit>
void for_each_point(Rect rect, Visit visit) {
  for (int y = rect.y; y < rect.y + rect.height; ++y) {
    for (int x = rect.x; x < rect.x + rect.width; ++x) {
      visit(Point{x, y});
    }
  }
}

}  // namespace vedette
