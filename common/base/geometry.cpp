#include "common/base/geometry.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vedette {

double distance(Point one, Point other) {
  const double across = one.x - other.x;
  const double down = one.y - other.y;
  return std::sqrt(across * across + down * down);
}

int rounded(double value) {
  return static_cast<int>(std::lround(value));
}

Rect Rect::cut_top(int rows) {
  const int taken = std::clamp(rows, 0, height);
  height -= taken;
  return {x, std::exchange(y, y + taken), width, taken};
}

Rect Rect::cut_bottom(int rows) {
  const int taken = std::clamp(rows, 0, height);
  height -= taken;
  return {x, y + height, width, taken};
}

Rect Rect::cut_left(int columns) {
  const int taken = std::clamp(columns, 0, width);
  width -= taken;
  return {std::exchange(x, x + taken), y, taken, height};
}

Rect Rect::cut_right(int columns) {
  const int taken = std::clamp(columns, 0, width);
  width -= taken;
  return {x + width, y, taken, height};
}

bool Rect::contains(Point point) const {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

bool Rect::overlaps(Rect other) const {
  return x < other.x + other.width && other.x < x + width && y < other.y + other.height &&
         other.y < y + height;
}

}  // namespace vedette
