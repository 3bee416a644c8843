#include "common/army/supply.h"

#include <vector>

namespace vedette {

Supply::Supply(const Board& board, const wire::Army& army) : range_(board.rules().supply_range()) {
  if (!board.rules().has_supply_range()) {
    return;
  }
  std::vector<Area> towns;
  for (int index = 0; index < army.town_owners_size(); ++index) {
    if (army.town_owners(index) == army.side()) {
      towns.push_back(board.towns()[index].area());
    }
  }
  steps_ = board.distances(towns);
}

}  // namespace vedette
