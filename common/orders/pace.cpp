#include "common/orders/pace.h"

#include "common/army/commands.h"
#include "common/map/relations.h"
#include "common/orders/duties.h"
#include "common/rulebook/house_rules.h"

namespace vedette {

bool has_sealed(const SideKnowledge& knowledge) {
  return knowledge.command.empty() ? contains(knowledge.table.sealed(), knowledge.army.side())
                                   : contains(knowledge.army.sealed(), knowledge.command);
}

bool is_awaited(const SideKnowledge& knowledge) {
  if (is_out(knowledge.table, knowledge.army.side())) {
    return false;
  }
  return knowledge.command.empty()
             ? !has_sealed(knowledge)
             : contains(commands_left(knowledge.board.setting(), knowledge.army,
                                      knowledge.army.sealed()),
                        knowledge.command);
}

MaybeRefusal check_seal(const SideKnowledge& knowledge, bool on) {
  if (auto refusal = check_running(knowledge.table)) {
    return refusal;
  }
  if (!is_by_orders(knowledge.board.rules())) {
    return with_untyped_message(
        refuse(
            Refusal::WRONG_PHASE,
            R"(Play is live, so no orders are sealed. To have your cards played on them, say "away".)"),
        "Play is live, so no orders are sealed. To have your cards played on them, mark yourself "
        "as away.");
  }
  if (has_yet_to_be_ready(knowledge)) {
    return with_untyped_message(
        refuse(Refusal::WRONG_PHASE, R"(Say "ready" before you seal your orders.)"),
        "Declare that you are ready before you seal your orders.");
  }
  if (!on && is_away(knowledge)) {
    return with_typing_advice(
        refuse(Refusal::WRONG_PHASE, "You are away, so your orders count as sealed."),
        R"(Say "away off" to come back.)");
  }
  const bool is_partly_sealed = knowledge.command.empty() && !knowledge.army.sealed().empty();
  if (on ? has_sealed(knowledge) : !has_sealed(knowledge) && !is_partly_sealed) {
    return refuse(Refusal::NOTHING_TO_DO, "Your orders are {} sealed.", on ? "already" : "not");
  }
  return kAllowed;
}

bool is_side_away(const wire::Setting& setting, const wire::Army& army) {
  return !army.away().empty() &&
         (contains(army.away(), "") || commands_left(setting, army, army.away()).empty());
}

bool is_away(const SideKnowledge& knowledge) {
  return contains(knowledge.army.away(), knowledge.command) ||
         is_side_away(knowledge.board.setting(), knowledge.army);
}

bool acts_on_orders(const SideKnowledge& knowledge) {
  return is_by_orders(knowledge.board.rules()) || is_away(knowledge);
}

MaybeRefusal check_away(const SideKnowledge& knowledge, bool on) {
  if (auto refusal = check_running(knowledge.table)) {
    return refusal;
  }
  if (on == is_away(knowledge)) {
    return refuse(Refusal::NOTHING_TO_DO, "You are {} away.", on ? "already" : "not");
  }
  return kAllowed;
}

}  // namespace vedette
