#pragma once

#include <span>
#include <vector>

#include "common/base/geometry.h"
#include "common/formats/html.h"

/// These functions make lines that look drawn by hand. An SVG filter could do that, but a phone
/// cannot pan one smoothly.
namespace vedette {

/// Returns a number from 0 to `count` - 1 that depends only on the point.
int variant_at(Point point, int count);
/// Moves a point by up to `reach` each way, by an amount that depends only on the point.
Point jittered(Point point, int reach);

/// Returns the path of a smooth line, which wavers as it goes from the first point to the last.
Html winding_line(std::span<const Point> points);
/// Returns the path of a smooth loop, which wavers as it goes through the points.
Html winding_loop(std::span<const Point> points);

}  // namespace vedette
