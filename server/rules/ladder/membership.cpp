#include "server/rules/ladder/membership.h"

#include <algorithm>
#include <array>
#include <utility>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/game/duties.h"
#include "common/game/platoons.h"
#include "common/game/repeated.h"
#include "server/rules/ladder/fixtures.h"
#include "server/rules/map/deploying.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/state/position.h"

namespace vedette::rules {

Verdict add_platoon(Play& play, const wire::Enlistment& ruling) {
  if (auto refusal = check_ladder(play)) {
    return refusal;
  }
  if (std::ssize(play.position().careers) >= limits::kPlatoons) {
    return refuse(Refusal::OVER_LIMIT, "A campaign has at most {} platoons.", limits::kPlatoons);
  }
  wire::Enlistment enlistment;
  enlistment.set_platoon(tidy(ruling.platoon()));
  enlistment.set_faction(ruling.faction());
  if (auto refusal = check_platoon_name(enlistment.platoon())) {
    return refusal;
  }
  if (auto refusal =
          check_new_name("platoon", enlistment.platoon(), platoon_names(play.position()))) {
    return refusal;
  }
  if (find_faction(play.board(), ruling.faction()) == nullptr) {
    return refuse_unknown(
        "faction", ruling.faction(),
        texts_of(play.board().setting().platoons().factions(), &wire::Faction::name));
  }
  if (auto refusal = check_room_for_rosters(play.board(), play.position(),
                                            std::array{&std::as_const(enlistment)})) {
    return refusal;
  }
  enlist(play, enlistment);
  return kAllowed;
}

Verdict retire(Play& play, const std::string& platoon, bool returns) {
  if (auto refusal = check_ladder(play)) {
    return refusal;
  }
  if (returns && !find_career(play.position(), platoon)->retired) {
    return refuse(Refusal::NOTHING_TO_DO, "{} has not retired.", platoon);
  }
  if (auto refusal = check_free_to_play(play, platoon); refusal && !returns) {
    return refusal;
  }
  wire::Fact fact;
  fact.mutable_retired()->set_platoon(platoon);
  fact.mutable_retired()->set_returns(returns);
  play.emit(fact);
  return kAllowed;
}

Verdict declare_platoon_ready(Play& play, const std::string& platoon, const wire::Ready& order) {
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
  wire::Fact fact;
  fact.mutable_readied()->set_platoon(platoon);
  play.emit(fact);
  if (!order.nonce().empty()) {
    fact.mutable_fairness()->add_platoon_nonces(order.nonce());
    play.emit(fact);
  }
  return kAllowed;
}

bool is_ladder_ready(const Play& play) {
  const auto& ready = play.table().league().ready();
  return !ready.empty() && std::ranges::all_of(play.position().careers, [&](const Career& career) {
    return career.retired || contains(ready, career.name);
  });
}

bool is_season_over(const Play& play) {
  const int rounds = play.board().rules().rounds();
  return rounds > 0 && play.position().battles.empty() &&
         rounds_completed(play.position()) >= rounds;
}

}  // namespace vedette::rules
