#include "common/bot/analysis/decision_context.h"

#include <algorithm>
#include <ranges>

#include "common/orders/treaties.h"
#include "common/rulebook/house_rules.h"
#include "common/rulebook/numbers.h"

namespace vedette::bot {
namespace {

/// A step that was taken more than this many cards ago is no longer recent.
constexpr int kRecentCards = 4;

}  // namespace

const wire::Moved* recent_step(const DecisionContext& context, std::string_view formation) {
  for (const wire::Report& report : context.log | std::views::reverse) {
    const wire::Fact& fact = report.fact();
    if (report.card() < context.knowledge.table.card_number() - kRecentCards ||
        fact.has_town_changed() || fact.has_scouted() || fact.has_battle_closed()) {
      break;
    }
    if (fact.has_moved() && (formation.empty() || fact.moved().formation() == formation)) {
      return fact.moved().cause() == wire::Moved::STEP ? &fact.moved() : nullptr;
    }
  }
  return nullptr;
}

std::vector<Area> towns_lacked(const SideKnowledge& knowledge) {
  std::vector<Area> towns;
  for (int index = 0; const wire::Town& town : knowledge.board.towns()) {
    if (knowledge.army.town_owners(index++) != knowledge.army.side()) {
      towns.push_back(town.area());
    }
  }
  return towns;
}

std::vector<Area> locked_areas(const SideKnowledge& knowledge) {
  std::vector<Area> locked = towns_at_peace(knowledge);
  for (const wire::Sighting& sighting : knowledge.army.sightings()) {
    if (is_side(friend_sighted(knowledge, sighting.area())) &&
        age_of(sighting, knowledge.table) <
            in_proportion(knowledge.board.setting(), kCardsUntilStale)) {
      locked.push_back(sighting.area());
    }
  }
  for (const wire::Battle& battle : knowledge.battles) {
    for (const auto* force : {&battle.attackers(), &battle.defenders()}) {
      for (const wire::Troops& troops : *force) {
        if (knowledge.board.contains(troops.area())) {
          locked.push_back(troops.area());
        }
      }
    }
  }
  return locked;
}

}  // namespace vedette::bot
