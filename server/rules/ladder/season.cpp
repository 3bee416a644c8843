#include "server/rules/ladder/season.h"

#include <algorithm>

#include "common/base/unicode.h"
#include "common/orders/duties.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/state/standings.h"

namespace vedette::rules {

MaybeRefusal declare_platoon_ready(RuleContext& context, const std::string& platoon,
                                   const wire::Ready& order) {
  if (auto refusal = check_running(context.table())) {
    return refusal;
  }
  if (context.position().has_begun) {
    return refuse(Refusal::WRONG_PHASE, "The ladder has already started.");
  }
  if (contains(context.table().league().ready(), platoon)) {
    return refuse(Refusal::WRONG_PHASE,
                  "You have already said ready. The ladder starts when everyone has.");
  }
  if (auto refusal = check_nonce(order)) {
    return refusal;
  }
  context.emit(facts::platoon_readied(platoon));
  if (!order.nonce().empty()) {
    context.emit(facts::platoon_nonce_given(order.nonce()));
  }
  return kAllowed;
}

AutoStepResult await_players(RuleContext& context) {
  if (context.table().phase() != wire::Table::DEPLOYMENT) {
    return AutoStepResult::kNotDue;
  }
  const auto& ready = context.table().league().ready();
  const auto is_awaited = [&](const Career& career) {
    return !career.retired && !contains(ready, career.name);
  };
  if (ready.empty() || any_of(context.position().careers, is_awaited)) {
    return AutoStepResult::kWaiting;
  }
  begin_play(context, false);
  return AutoStepResult::kActed;
}

MaybeRefusal finish_ladder(RuleContext& context, wire::Ending::Cause cause, wire::Outcome winner) {
  if (winner != wire::UNDECIDED) {
    return refuse(Refusal::NOT_ALLOWED, "The standings decide a ladder, so name no winner.");
  }
  wire::Ending ending;
  ending.set_cause(cause);
  for (const wire::Standing& standing : standings_of(context.rules(), context.position())) {
    if (standing.place() == 1) {
      ending.add_champions(standing.platoon());
    }
  }
  context.emit(facts::finished(ending));
  return kAllowed;
}

MaybeRefusal check_ladder_may_reopen(const RuleContext& context) {
  if (context.table().has_sequel()) {
    return refuse(Refusal::WRONG_PHASE,
                  "The platoons have gone on to {}, so this season is closed.",
                  quote(context.table().sequel().campaign()));
  }
  if (context.table().ending().cause() == wire::Ending::ROUND_LIMIT) {
    return refuse(Refusal::WRONG_PHASE,
                  "Every round has been played. Raise the house rule \"rounds\" to play on.");
  }
  return kAllowed;
}

AutoStepResult finish_after_last_round(RuleContext& context) {
  const int rounds = context.rules().rounds();
  if (rounds == 0 || !context.position().battles.empty() ||
      rounds_completed(context.position()) < rounds) {
    return AutoStepResult::kNotDue;
  }
  finish_ladder(context, wire::Ending::ROUND_LIMIT, wire::UNDECIDED);
  return AutoStepResult::kActed;
}

}  // namespace vedette::rules
