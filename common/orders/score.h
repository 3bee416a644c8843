#pragma once

#include <vector>

#include "common/map/board.h"
#include "common/orders/side_knowledge.h"
#include "common/protocol/side_parts.h"
#include "common/realm/resources.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// Returns the side's score, with the towns' owners as `owner_of` gives them (rule 26 and campaign
/// rule 17).
template <typename OwnerOf>
int points_scored(const Board& board, const wire::Table& table, Side side, const Sums& resources,
                  OwnerOf owner_of) {
  int points = part_of(table.wins(), side) * board.rules().battle_points() +
               points_for_resources(board.setting(), resources);
  for (const wire::Town& town : board.towns()) {
    points += owner_of(town) == side ? town_points(town, side) : 0;
  }
  return points;
}

/// Returns a side's score as far as this side knows it.
int known_points(const SideKnowledge& knowledge, Side side);
/// Returns the score as far as the view knows who holds the towns.
wire::Tally known_score(const Board& board, const wire::View& view);

/// Returns the towns that win the side the campaign (campaign rule 17). Most scenarios have none.
std::vector<Area> decisive_towns(const wire::Setting& setting, Side side);

}  // namespace vedette
