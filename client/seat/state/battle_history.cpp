#include "client/seat/state/battle_history.h"

#include <algorithm>
#include <limits>
#include <ranges>

#include "common/battle/battles.h"
#include "common/protocol/repeated.h"

namespace vedette::client {

const wire::BattleClosed* closing_report(const ClientState& state, int battle) {
  for (const wire::Report& report : state.log | std::views::reverse) {
    if (report.fact().has_battle_closed() &&
        report.fact().battle_closed().battle().number() == battle) {
      return &report.fact().battle_closed();
    }
  }
  return nullptr;
}

const Battle* known_battle(const ClientState& state, int battle) {
  if (const Battle* open = find_battle(state.view.battles(), battle)) {
    return has_known_forces(*open) ? open : nullptr;
  }
  const wire::BattleClosed* closed = closing_report(state, battle);
  return closed == nullptr || standing_result(state, battle).battle() != battle ? nullptr
                                                                                : &closed->battle();
}

wire::Result standing_result(const ClientState& state, int battle) {
  int before_card = std::numeric_limits<int>::max();
  for (const wire::Report& report : state.log | std::views::reverse) {
    const wire::Fact& fact = report.fact();
    if (fact.has_rewound()) {
      before_card = std::min(before_card, fact.rewound().card());
    }
    const wire::Result& result =
        fact.has_amended() ? fact.amended().result() : fact.battle_closed().result();
    if (result.battle() == battle && report.card() < before_card) {
      return result;
    }
  }
  return {};
}

std::string name_of_battle(const ClientState& state, const Battle& battle) {
  for (const wire::Report& report : state.log | std::views::reverse) {
    if (const wire::StoryChanged& changed = report.fact().story_changed();
        changed.battle() == battle.number() && changed.opened_on() == battle.card() &&
        changed.area() == battle.area() && changed.change() == wire::StoryChanged::NAMED) {
      return changed.name();
    }
  }
  return "";
}

bool was_called_off(const ClientState& state, int battle) {
  return known_battle(state, battle) == nullptr &&
         any_of(state.log, [battle](const wire::Report& report) {
           return report.fact().has_called_off() && report.fact().called_off().battle() == battle;
         });
}

}  // namespace vedette::client
