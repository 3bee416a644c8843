#include "server/rules/map/purse.h"

#include <algorithm>

#include "common/army/commands.h"
#include "common/orders/steps.h"
#include "common/rulebook/cards.h"
#include "server/rules/play/army_facts.h"

namespace vedette::rules {
namespace {

/// The side's commands, starting with the one after `last`. The formations that are in none have
/// a place of their own, under an empty name.
Strings rota_after(const Play& play, Side side, const std::optional<std::string>& last) {
  Strings rota = commands_of(play.board().setting(), side);
  rota.emplace_back();
  if (last) {
    std::ranges::rotate(rota, std::ranges::find(rota, *last) + 1);
  }
  return rota;
}

}  // namespace

Progress hand_on_card(Play& play) {
  if (play.position().between_cards) {
    return Progress::kNotDue;
  }
  const Side side = side_of(play.table().card());
  const SideKnowledge knowledge = play.knowledge(side);
  const bool is_remainder = knowledge.army.has_rota();
  if (!goes_by_rota(knowledge) || (is_remainder && could_spend(knowledge, knowledge.army.rota()))) {
    return Progress::kNotDue;
  }
  for (const std::string& command : rota_after(
           play, side, is_remainder ? knowledge.army.rota() : play.position().last_in_rota[side])) {
    if (could_spend(knowledge, command)) {
      play.emit(facts::card_handed(side, command, is_remainder));
      return Progress::kMade;
    }
  }
  return Progress::kNotDue;
}

void pass(Play& play, Side side, const std::string& command) {
  play.emit(facts::command_passed(side, command));
}

}  // namespace vedette::rules
