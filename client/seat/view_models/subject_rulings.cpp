#include "client/seat/view_models/subject_rulings.h"

#include <algorithm>

#include "client/seat/grammar/arguments.h"
#include "client/seat/view_models/next_actions.h"
#include "common/army/forces.h"
#include "common/battle/battles.h"
#include "common/map/relations.h"
#include "common/orders/view_queries.h"
#include "common/text/phrases/phrases.h"

namespace vedette::client {
namespace {

using FieldType = FormField::Type;

bool asks_for(const MenuItem& item, FieldType type) {
  return find_by(item.fields, &FormField::type, type) != nullptr;
}

/// Gives the value to the first field of that type, if there is one.
void prefill(MenuItem& item, FieldType type, std::string value) {
  if (const auto field = std::ranges::find(item.fields, type, &FormField::type);
      field != item.fields.end()) {
    field->value = std::move(value);
  }
}

/// Returns a copy of the ruling `engage` for each battle or enemy that the formation is next to.
std::vector<MenuItem> engagements(const ClientState& state, Side side, const Formation& formation,
                                  const MenuItem& engage) {
  std::vector<MenuItem> items;
  if (formation.garrison() || formation.status() == Formation::ENGAGED) {
    return items;
  }
  const Battles& battles = state.view.battles();
  for (const Area area : state.board.neighbours(formation.area())) {
    const Battle* battle = find_by(battles, &Battle::area, area);
    const auto is_enemy_there = [&](Side other) {
      return are_hostile(state.view.table(), side, other) &&
             count_at(known_army(state.view, other), area) > 0;
    };
    if (battle != nullptr ||
        (!is_locked(battles, area) && any_of(state.board.sides(), is_enemy_there))) {
      MenuItem& item = items.emplace_back(engage);
      item.label = battle == nullptr ? "Start a battle at " + place_phrase(state.board, area)
                                     : fmt::format("Join battle {}", battle->number());
      prefill(item, FieldType::kArea, state.board.name(area));
    }
  }
  return items;
}

}  // namespace

std::vector<MenuItem> formation_rulings(const ClientState& state, Side side,
                                        const Formation& formation, Area marked) {
  std::vector<MenuItem> items;
  for (MenuItem& item : timely_rulings(state)) {
    if (!asks_for(item, FieldType::kFormation)) {
      continue;
    }
    prefill(item, FieldType::kSide, typed_keyword(state.board.setting(), side));
    prefill(item, FieldType::kFormation, as_typed(formation.name()));
    if (marked != formation.area() && state.board.contains(marked)) {
      prefill(item, FieldType::kArea, state.board.name(marked));
    }
    if (item.command == "engage") {
      std::ranges::move(engagements(state, side, formation, item), std::back_inserter(items));
    } else {
      items.push_back(std::move(item));
    }
  }
  return items;
}

std::vector<MenuItem> area_rulings(const ClientState& state, Area area) {
  const wire::Town* town = state.board.town_at(area);
  std::vector<MenuItem> items;
  for (MenuItem& item : timely_rulings(state)) {
    if (town != nullptr && asks_for(item, FieldType::kTown)) {
      prefill(item, FieldType::kTown, as_typed(town->name()));
      const Side owner = known_owner(state.board, state.view, *town);
      if (item.command == "town") {
        prefill(
            item, FieldType::kChoice,
            typed_keyword(state.board.setting(), rivals_of(state.board.sides(), owner).front()));
      }
      items.push_back(std::move(item));
    } else if (state.board.passable(area) && asks_for(item, FieldType::kArea) &&
               !asks_for(item, FieldType::kFormation)) {
      prefill(item, FieldType::kArea, state.board.name(area));
      const Sides sides = state.board.sides();
      const auto holder = std::find_if(sides.rbegin(), sides.rend() - 1, [&](Side side) {
        return count_at(known_army(state.view, side), area) > 0 ||
               (town != nullptr && known_owner(state.board, state.view, *town) == side);
      });
      prefill(item, FieldType::kSide, typed_keyword(state.board.setting(), *holder));
      items.push_back(std::move(item));
    }
  }
  return items;
}

std::vector<MenuItem> campaign_rulings(const ClientState& state) {
  std::vector<MenuItem> items = timely_rulings(state);
  std::erase_if(items, [](const MenuItem& item) {
    return asks_for(item, FieldType::kFormation) || asks_for(item, FieldType::kTown) ||
           asks_for(item, FieldType::kArea);
  });
  return items;
}

}  // namespace vedette::client
