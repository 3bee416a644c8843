#include "common/army/supply.h"

#include <vector>

#include "common/map/relations.h"

namespace vedette {

Supply::Supply(const Board& board, const wire::Table& table, const wire::Army& army,
               const std::function<bool(Area)>& open)
    : range_(board.rules().supply_range()) {
  if (!board.rules().has_supply_range()) {
    return;
  }
  std::vector<Area> towns;
  for (int index = 0; index < army.town_owners_size(); ++index) {
    if (const Side owner = army.town_owners(index);
        owner == army.side() || are_allied(table, army.side(), owner)) {
      towns.push_back(board.towns()[index].area());
    }
  }
  std::erase_if(towns, [&army](Area town) { return find_siege(army, town) != nullptr; });
  steps_ = board.distances(towns, open);
  // Nothing gets into a besieged town either.
  for (const wire::Siege& siege : army.sieges()) {
    (*steps_)[siege.town()] = kUnreachable;
  }
}

}  // namespace vedette
