#pragma once

#include "common/formats/html.h"
#include "common/map/board.h"

namespace vedette {

/// Two paths of SVG.
struct Coast {
  /// To be filled.
  Html land;
  /// Where that meets the sea, to be stroked.
  Html shore;
};

/// For a map of squares.
Coast coast_of(const Board& board);

}  // namespace vedette
