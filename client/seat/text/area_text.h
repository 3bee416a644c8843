#pragma once

#include <string>
#include <vector>

#include "common/map/board.h"
#include "proto/wire/view.pb.h"

namespace vedette::client {

/// A line of text about one area of the map.
struct AreaNote {
  Area area;
  std::string text;
};

/// Returns a phrase such as "woods" or "sea, impassable".
std::string terrain_phrase(const Board& board, Area area);
/// Describes the troops in open battles whose armies the view does not hold.
std::vector<AreaNote> enemy_troops_notes(const Board& board, const wire::View& view);
/// Returns a line such as "Sighted 3 cards ago: 9 SP".
std::string sighting_note(const wire::Sighting& sighting, const wire::Table& table);

}  // namespace vedette::client
