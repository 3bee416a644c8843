#pragma once

#include "common/formats/html.h"
#include "common/map/board.h"

namespace vedette {

/// The land and its shoreline on a map of squares, as the data of two SVG paths.
struct Coast {
  /// This path is to be filled.
  Html land;
  /// This path runs where the land meets the sea, and is to be stroked.
  Html shore;
};

/// Traces the coast of a map of squares.
Coast coast_of(const Board& board);

}  // namespace vedette
