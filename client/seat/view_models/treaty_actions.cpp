#include "client/seat/view_models/treaty_actions.h"

#include "client/seat/grammar/arguments.h"
#include "client/seat/view_models/next_actions.h"
#include "common/map/relations.h"
#include "common/orders/treaties.h"

namespace vedette::client {

std::vector<MenuItem> treaty_actions(const DisplayedView& displayed, Side other) {
  const SideKnowledge knowledge = knowledge_of(displayed);
  const Side side = knowledge.army.side();
  std::vector<MenuItem> actions;
  const auto add = [&](const std::string& label, std::string_view word) {
    actions.push_back(order_action(
        displayed, label,
        fmt::format("treaty {} {}", typed_keyword(knowledge.board.setting(), other), word)));
  };
  if (displayed.is_replay || !is_side(side)) {
    return actions;
  }
  if (const wire::Treaty* theirs = find_offer(knowledge.army, other, side)) {
    add("Accept " + relation_word(theirs->relation()), relation_word(theirs->relation()));
    add("Decline", "decline");
  } else if (find_offer(knowledge.army, side, other) != nullptr) {
    add("Withdraw offer", "decline");
  }
  for (const Relation relation : {wire::PEACE, wire::ALLIANCE, wire::WAR}) {
    const TreatyAct act = act_of(knowledge, other, relation);
    if (act != TreatyAct::kAccept && act != TreatyAct::kEndOffers &&
        is_allowed(check_treaty(knowledge, other, relation))) {
      add(relation == wire::WAR ? "Declare war" : "Offer " + relation_word(relation),
          relation_word(relation));
    }
  }
  return actions;
}

std::vector<MenuItem> helping_actions(const DisplayedView& displayed) {
  const SideKnowledge knowledge = knowledge_of(displayed);
  std::vector<MenuItem> actions;
  for (const Formation& formation : knowledge.army.formations()) {
    for (const Area area : battles_to_help_in(knowledge, formation)) {
      actions.push_back(
          order_action(displayed,
                       fmt::format("Join battle {} with {}",
                                   allys_battle_at(knowledge, area)->number(), formation.name()),
                       fmt::format("attack {} {}", as_typed(formation.name()),
                                   as_typed(knowledge.board.name(area)))));
    }
  }
  return actions;
}

}  // namespace vedette::client
