#include "common/game/knowledge.h"

namespace vedette {

std::vector<const wire::Army*> known_armies(const wire::View& view) {
  if (view.has_truth()) {
    return {&view.truth().red(), &view.truth().black()};
  }
  if (view.has_army()) {
    return {&view.army()};
  }
  return {};
}

const wire::Army& known_army(const wire::View& view, Side side) {
  for (const wire::Army* army : known_armies(view)) {
    if (army->side() == side) {
      return *army;
    }
  }
  return wire::Army::default_instance();
}

const Repeated<wire::Sighting>& known_sightings(const wire::View& view) {
  return (view.has_truth() ? wire::Army::default_instance() : view.army()).sightings();
}

Side known_owner(const Board& board, const wire::View& view, const wire::Town& town) {
  const auto& owners = view.has_truth() ? view.truth().town_owners() : view.army().town_owners();
  const std::optional<int> index = board.town_index(town.area());
  return index && *index < owners.size() ? static_cast<Side>(owners[*index]) : town.owner();
}

const wire::Result* find_draft(const wire::View& view, int battle) {
  return find_by(view.audience() == wire::UMPIRE ? view.truth().drafts() : view.army().drafts(),
                 &wire::Result::battle, battle);
}

}  // namespace vedette
