#pragma once

#include <vector>

#include "common/map/board.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// Rule 26 and campaign rule 17, with the towns' owners as `owner_of` gives them.
template <typename OwnerOf>
int points_scored(const Board& board, const wire::Table& table, Side side, OwnerOf owner_of) {
  int points = part_of(table.wins(), side) * board.rules().battle_points();
  for (const wire::Town& town : board.towns()) {
    points += owner_of(town) == side ? town_points(town, side) : 0;
  }
  return points;
}

/// As far as the view knows who holds the towns.
wire::Tally known_score(const Board& board, const wire::View& view);

/// Campaign rule 17: those that win the side the campaign. Most scenarios have none.
std::vector<Area> decisive_towns(const wire::Setting& setting, Side side);

}  // namespace vedette
