#include "common/army/supply.h"

#include <vector>

namespace vedette {

Supply::Supply(const Board& board, const wire::Army& army) : range_(board.rules().supply_range()) {
  if (!board.rules().has_supply_range()) {
    return;
  }
  std::vector<Area> towns;
  for (int place = 0; place < army.town_owners_size(); ++place) {
    if (army.town_owners(place) == army.side()) {
      towns.push_back(board.towns()[place].area());
    }
  }
  steps_ = board.distances(towns);
}

}  // namespace vedette
