#include "common/orders/view_queries.h"

#include "common/army/commands.h"
#include "common/army/supply.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/map/relations.h"
#include "common/protocol/side_parts.h"
#include "common/rulebook/cards.h"

namespace vedette {

std::vector<const wire::Army*> known_armies(const wire::View& view) {
  if (view.has_truth()) {
    std::vector<const wire::Army*> armies{&view.truth().red(), &view.truth().black()};
    for (const wire::Army& army : view.truth().others()) {
      if (is_side(army.side())) {
        armies.push_back(&army);
      }
    }
    return armies;
  }
  if (is_side(view.army().side())) {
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
  return view.has_truth() || view.sightings_size() > 0 ? view.sightings() : view.army().sightings();
}

Side side_sighted(const wire::View& view, const wire::Sighting& sighting) {
  return side_sighted(view.army().side(), sighting);
}

Side side_to_move(const Board& board, const wire::Table& table) {
  if (table.phase() == wire::Table::DEPLOYMENT || table.phase() == wire::Table::ORDERS) {
    const std::vector<Side> unsealed = sides_yet_to(board, table, table.sealed());
    return unsealed.empty() ? board.sides().back() : unsealed.front();
  }
  return table.card_number() == 0 ? board.sides().front() : side_of(table.card());
}

wire::View commanding(wire::View truth, Side side) {
  *truth.mutable_army() = part_of(truth.truth(), side);
  truth.set_revision(revision_in(truth.truth(), side));
  return truth;
}

Side known_owner(const Board& board, const wire::View& view, const wire::Town& town) {
  const auto& owners = view.has_truth() ? view.truth().town_owners() : view.army().town_owners();
  const std::optional<int> index = board.town_index(town.area());
  return index && *index < owners.size() ? static_cast<Side>(owners[*index]) : town.owner();
}

std::string known_holder(const Board& board, const wire::View& view, const wire::Town& town) {
  const Side owner = known_owner(board, view, town);
  const std::string taker = taker_of(known_army(view, owner), town.area());
  return taker.empty() && owner == town.owner() ? town.command() : taker;
}

const Sums& known_resources(const wire::View& view, Side side) {
  const wire::Army& army = known_army(view, side);
  return is_side(army.side()) ? army.resources() : public_resources(view.table(), side);
}

Tags known_tags(const wire::View& view, const wire::Town& town) {
  if (view.has_truth()) {
    return tags_of(town, view.truth().taggings());
  }
  return tags_of(town,
                 is_side(view.army().side()) ? view.army().taggings() : view.table().taggings());
}

const wire::Siege* known_siege(const wire::View& view, Area town) {
  for (const wire::Army* army : known_armies(view)) {
    if (const wire::Siege* siege = find_siege(*army, town)) {
      return siege;
    }
  }
  return nullptr;
}

std::vector<const Platoon*> known_platoons(const wire::View& view) {
  std::vector<const Platoon*> platoons;
  for (const Platoon& platoon : view.table().league().platoons()) {
    platoons.push_back(&platoon);
  }
  for (const wire::Army* army : known_armies(view)) {
    for (const Platoon& platoon : army->platoons()) {
      platoons.push_back(&platoon);
    }
  }
  return platoons;
}

const Platoon* known_platoon(const wire::View& view, std::string_view name) {
  const std::vector<const Platoon*> platoons = known_platoons(view);
  const auto found = std::ranges::find(platoons, name, &Platoon::name);
  return found == platoons.end() ? nullptr : *found;
}

Side reporting_side(const wire::View& view, std::string_view platoon, int battle) {
  const Battle* open = find_battle(view.battles(), battle);
  return view.table().has_league() && open != nullptr ? side_in(*open, platoon)
                                                      : side_of(view.audience());
}

const wire::Result* find_draft(const wire::View& view, Side side, int battle) {
  return find_by(is_side(side) ? known_army(view, side).drafts() : view.truth().drafts(),
                 &wire::Result::battle, battle);
}

bool has_next_season(const wire::Table& table, const wire::Seat& seat) {
  return table.has_ending() && contains(table.sequel().seats(), seat.name());
}

}  // namespace vedette
