#include "common/orders/pace.h"

#include "common/army/commands.h"
#include "common/orders/duties.h"
#include "common/rulebook/house_rules.h"

namespace vedette {

bool has_sealed(const Outlook& outlook) {
  return outlook.command.empty() ? contains(outlook.table.sealed(), outlook.army.side())
                                 : contains(outlook.army.sealed(), outlook.command);
}

bool is_awaited(const Outlook& outlook) {
  return outlook.command.empty()
             ? !has_sealed(outlook)
             : contains(commands_left(outlook.board.setting(), outlook.army, outlook.army.sealed()),
                        outlook.command);
}

Verdict check_seal(const Outlook& outlook, bool on) {
  if (auto refusal = check_running(outlook.table)) {
    return refusal;
  }
  if (!is_by_orders(outlook.board.rules())) {
    return refuse(
        Refusal::WRONG_PHASE,
        R"(Play is live, so no orders are sealed. To have your cards played on them, say "away".)");
  }
  if (has_yet_to_be_ready(outlook)) {
    return refuse(Refusal::WRONG_PHASE, R"(Say "ready" before you seal your orders.)");
  }
  const bool is_partly_sealed = outlook.command.empty() && !outlook.army.sealed().empty();
  if (on ? has_sealed(outlook) : !has_sealed(outlook) && !is_partly_sealed) {
    return refuse(Refusal::NOTHING_TO_DO, "Your orders are {} sealed.", on ? "already" : "not");
  }
  return kAllowed;
}

bool is_side_away(const wire::Setting& setting, const wire::Army& army) {
  return !army.away().empty() &&
         (contains(army.away(), "") || commands_left(setting, army, army.away()).empty());
}

bool is_away(const Outlook& outlook) {
  return contains(outlook.army.away(), outlook.command) ||
         is_side_away(outlook.board.setting(), outlook.army);
}

bool acts_on_orders(const Outlook& outlook) {
  return is_by_orders(outlook.board.rules()) || is_away(outlook);
}

Verdict check_away(const Outlook& outlook, bool on) {
  if (auto refusal = check_running(outlook.table)) {
    return refusal;
  }
  if (is_by_orders(outlook.board.rules())) {
    return refuse(
        Refusal::WRONG_PHASE,
        R"(At this pace every card is played on your orders. Say "seal" when they are written.)");
  }
  if (on == is_away(outlook)) {
    return refuse(Refusal::NOTHING_TO_DO, "You are {} away.", on ? "already" : "not");
  }
  return kAllowed;
}

}  // namespace vedette
