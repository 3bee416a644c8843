#include "common/orders/score.h"

#include "common/orders/view_queries.h"
#include "common/protocol/side_parts.h"

namespace vedette {

int known_points(const SideKnowledge& knowledge, Side side) {
  const wire::Army& army = knowledge.army;
  return points_scored(
      knowledge.board, knowledge.table, side,
      side == army.side() ? army.resources() : public_resources(knowledge.table, side),
      [&](const wire::Town& town) {
        return army.town_owners(static_cast<int>(knowledge.board.index_of_town(town.area())));
      });
}

wire::Tally known_score(const Board& board, const wire::View& view) {
  const auto owner_of = [&](const wire::Town& town) { return known_owner(board, view, town); };
  return tally_of(board.sides(), [&](Side side) {
    return points_scored(board, view.table(), side, known_resources(view, side), owner_of);
  });
}

std::vector<Area> decisive_towns(const wire::Setting& setting, Side side) {
  std::vector<Area> towns;
  for (const wire::Prize& prize : setting.decisive()) {
    if (prize.side() == side) {
      towns.push_back(prize.town());
    }
  }
  return towns;
}

}  // namespace vedette
