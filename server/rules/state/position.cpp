#include "server/rules/state/position.h"

namespace vedette::rules {

Position opening_position(const Board& board) {
  Position position;
  position.table.set_pack(1);
  for (const wire::Town& town : board.towns()) {
    position.town_owners.push_back(town.owner());
  }
  for (const Side side : kSides) {
    position.armies[side].set_side(side);
    position.armies[side].mutable_town_owners()->Add(position.town_owners.begin(),
                                                     position.town_owners.end());
  }
  return position;
}

}  // namespace vedette::rules
