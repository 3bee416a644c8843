#pragma once

#include <array>
#include <string>
#include <vector>

#include "common/base/words.h"
#include "common/game/board.h"
#include "proto/wire/view.pb.h"

namespace vedette::client {

/// What players take to the table. It holds only what both sides of the battle know.
struct Sheet {
  struct Ground {
    /// Empty off the map.
    std::string area;
    std::string description;
    wire::Terrain terrain = wire::OPEN;
    /// The side that has troops of this battle there, if one has.
    Side held_by = wire::NO_SIDE;
  };
  struct Force {
    Side side;
    std::string heading;
    std::string strength;
    Repeated<wire::Troops> formations;
  };

  std::string title;
  std::string subtitle;
  Lines situation;
  /// The battle's area and those around it, with north at the top.
  std::array<std::array<Ground, 3>, 3> ground;
  /// The reader's own first.
  std::vector<Force> forces;
  std::string footer;
};

/// A unit with more SP than this gets a space to write in instead.
inline constexpr int kMostBoxes = 20;

Sheet make_sheet(const Board& board, const std::string& campaign, Audience reader,
                 const wire::Battle& battle);
Lines sheet_text(const Sheet& sheet);
/// A self-contained page for A4 or Letter paper.
std::string sheet_html(const Sheet& sheet);

}  // namespace vedette::client
