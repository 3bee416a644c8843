#pragma once

#include <vector>

#include "common/map/board.h"
#include "common/protocol/side_parts.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// Returns the side's score, with the towns' owners as `owner_of` gives them (rule 26 and campaign
/// rule 17).
template <typename OwnerOf>
int points_scored(const Board& board, const wire::Table& table, Side side, OwnerOf owner_of) {
  int points = part_of(table.wins(), side) * board.rules().battle_points();
  for (const wire::Town& town : board.towns()) {
    points += owner_of(town) == side ? town_points(town, side) : 0;
  }
  return points;
}

/// Returns the score as far as the view knows who holds the towns.
wire::Tally known_score(const Board& board, const wire::View& view);

/// Returns the towns that win the side the campaign (campaign rule 17). Most scenarios have none.
std::vector<Area> decisive_towns(const wire::Setting& setting, Side side);

}  // namespace vedette
