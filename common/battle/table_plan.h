#pragma once

#include <complex>
#include <cstdint>
#include <vector>

#include "common/map/board.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// A table to set up for a battle. It is seen from the attacker's edge, which is at the bottom.
struct TablePlan {
  /// Each part runs from -1 to 1 across the table. The real one grows to the right, and the
  /// imaginary one towards the attacker.
  using Spot = std::complex<double>;

  /// A piece of scenery, which has a square to itself.
  struct Piece {
    enum class Kind : std::uint8_t { kBuildings, kWood, kHill, kField, kSea };
    Kind kind{};
    Point square;
  };
  /// A road or a river, which bends at its middle spot.
  struct Course {
    enum class Kind : std::uint8_t { kRiver, kRoad, kTrack };
    Kind kind;
    Spot start;
    Spot middle;
    Spot end;
    /// A road or a track leaves the table at its end, for this area.
    Area towards = wire::NO_AREA;
  };
  /// Where a formation comes on to the table. One that is in the battle's area is there already.
  struct Entry {
    Side side;
    std::string formation;
    Spot spot;
  };

  Size feet;
  Size squares;
  /// This is the middle of the northern edge.
  Spot north;
  std::vector<Piece> pieces{};
  std::vector<Course> courses{};
  std::vector<Entry> entries{};
};

/// Draws the plan from the battle's area and its neighbours. It uses nothing but the map and the
/// battle, so both sides get the same.
TablePlan table_plan(const Board& board, const wire::Battle& battle);

/// Returns the square that holds the spot, or the nearest if the spot is off the table.
Point square_at(const TablePlan& plan, TablePlan::Spot spot);

}  // namespace vedette
