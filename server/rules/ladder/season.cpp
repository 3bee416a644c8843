#include "server/rules/ladder/season.h"

#include <algorithm>

#include "common/base/unicode.h"
#include "common/orders/duties.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/state/standings.h"

namespace vedette::rules {

MaybeRefusal declare_platoon_ready(Play& play, const std::string& platoon,
                                   const wire::Ready& order) {
  if (auto refusal = check_running(play.table())) {
    return refusal;
  }
  if (play.position().has_begun) {
    return refuse(Refusal::WRONG_PHASE, "The ladder has already started.");
  }
  if (contains(play.table().league().ready(), platoon)) {
    return refuse(Refusal::WRONG_PHASE,
                  "You have already said ready. The ladder starts when everyone has.");
  }
  if (auto refusal = check_nonce(order)) {
    return refusal;
  }
  play.emit(facts::platoon_readied(platoon));
  if (!order.nonce().empty()) {
    play.emit(facts::platoon_nonce_given(order.nonce()));
  }
  return kAllowed;
}

Progress await_players(Play& play) {
  if (play.table().phase() != wire::Table::DEPLOYMENT) {
    return Progress::kNotDue;
  }
  const auto& ready = play.table().league().ready();
  const auto is_awaited = [&](const Career& career) {
    return !career.retired && !contains(ready, career.name);
  };
  if (ready.empty() || any_of(play.position().careers, is_awaited)) {
    return Progress::kWaiting;
  }
  begin_play(play, false);
  return Progress::kMade;
}

MaybeRefusal finish_ladder(Play& play, wire::Ending::Cause cause, wire::Outcome winner) {
  if (winner != wire::UNDECIDED) {
    return refuse(Refusal::NOT_ALLOWED, "The standings decide a ladder, so name no winner.");
  }
  wire::Ending ending;
  ending.set_cause(cause);
  for (const wire::Standing& standing : standings_of(play.rules(), play.position())) {
    if (standing.place() == 1) {
      ending.add_champions(standing.platoon());
    }
  }
  play.emit(facts::finished(ending));
  return kAllowed;
}

MaybeRefusal check_ladder_may_reopen(const Play& play) {
  if (play.table().has_sequel()) {
    return refuse(Refusal::WRONG_PHASE,
                  "The platoons have gone on to {}, so this season is closed.",
                  quote(play.table().sequel().campaign()));
  }
  if (play.table().ending().cause() == wire::Ending::ROUND_LIMIT) {
    return refuse(Refusal::WRONG_PHASE,
                  "Every round has been played. Raise the house rule \"rounds\" to play on.");
  }
  return kAllowed;
}

Progress finish_after_last_round(Play& play) {
  const int rounds = play.rules().rounds();
  if (rounds == 0 || !play.position().battles.empty() ||
      rounds_completed(play.position()) < rounds) {
    return Progress::kNotDue;
  }
  finish_ladder(play, wire::Ending::ROUND_LIMIT, wire::UNDECIDED);
  return Progress::kMade;
}

}  // namespace vedette::rules
