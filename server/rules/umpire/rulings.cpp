#include "server/rules/umpire/rulings.h"

#include <stdexcept>

#include "common/base/unicode.h"
#include "common/orders/duties.h"
#include "common/orders/ruling_traits.h"
#include "common/terms/refusal.h"
#include "server/rules/battle/reporting.h"
#include "server/rules/ladder/fixtures.h"
#include "server/rules/ladder/membership.h"
#include "server/rules/ladder/season.h"
#include "server/rules/modes/mode_rules.h"
#include "server/rules/modes/platoon_orders.h"
#include "server/rules/pace/runs.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/play/fog.h"
#include "server/rules/umpire/amendments.h"
#include "server/rules/umpire/corrections.h"
#include "server/rules/umpire/engagements.h"
#include "server/rules/umpire/rule_changes.h"

namespace vedette::rules {
namespace {

using umpire::Ruling;

MaybeRefusal check_reason(const Ruling& ruling) {
  if (!trim(ruling.reason()).empty()) {
    return check_text("reason", ruling.reason());
  }
  if (traits_of(ruling.kind_case()).reason == Reason::kNeeded && !ruling.preview()) {
    return with_untyped_message(
        refuse(Refusal::REASON_NEEDED,
               "Give a reason at the end of the command. It is kept in the history."),
        "Give a reason. It is kept in the history.");
  }
  return kAllowed;
}

MaybeRefusal start(Play& play) {
  if (play.table().phase() != wire::Table::DEPLOYMENT) {
    return refuse(Refusal::WRONG_PHASE, "The campaign has already started.");
  }
  if (auto refusal = check_running(play.table())) {
    return refusal;
  }
  begin_play(play, true);
  return kAllowed;
}

MaybeRefusal set_paused(Play& play, bool paused) {
  if (play.table().paused() == paused) {
    return refuse(Refusal::NOTHING_TO_DO, "The campaign is {} paused.", paused ? "already" : "not");
  }
  play.emit(paused ? facts::paused() : facts::resumed());
  return kAllowed;
}

MaybeRefusal rule_for_platoon(Play& play, const wire::PlatoonOrder& order) {
  if (auto refusal = check_platoon(play, order.platoon())) {
    return refusal;
  }
  return give_platoon_order(play, order);
}

MaybeRefusal correct(Play& play, const umpire::CorrectRoster& ruling) {
  if (auto refusal = check_platoon(play, ruling.platoon())) {
    return refusal;
  }
  wire::Chapter deed;
  *deed.mutable_correction() = ruling.correction();
  return write_chapter(play, ruling.platoon(), deed);
}

MaybeRefusal rewind_to(Play& play, int card) {
  const int current = play.table().card_number();
  if (current == 0) {
    if (!play.table().has_ending()) {
      return refuse(Refusal::WRONG_PHASE, "{}",
                    is_ladder(play.board())
                        ? "The ladder has not ended. To change its past, amend or void a battle."
                        : "No card has been turned yet.");
    }
    if (card != 0) {
      return refuse(Refusal::BAD_REQUEST,
                    "No card was turned before it ended. Rewind to 0 to reopen it.");
    }
    if (auto refusal = check_ladder_may_reopen(play); refusal && is_ladder(play.board())) {
      return refusal;
    }
    play.emit(facts::reopened());
    return kAllowed;
  }
  if (card < 1 || card > current) {
    return refuse(Refusal::BAD_REQUEST, "There is no card {} to go back to. Choose from 1 to {}.",
                  card, current);
  }
  play.emit(facts::rewound(card));
  return kAllowed;
}

}  // namespace

MaybeRefusal give_ruling(Play& play, const Ruling& ruling) {
  const RulingTraits traits = traits_of(ruling.kind_case());
  if (auto refusal = check_not_over(play.table()); refusal && !traits.outlasts_the_end) {
    return refusal;
  }
  if (auto refusal = check_scope(traits.scope, play.board().mode())) {
    return refusal;
  }
  if (auto refusal = check_reason(ruling)) {
    return refusal;
  }
  play.explain(printable(trim(ruling.reason())));
  switch (ruling.kind_case()) {
    case Ruling::kStart: return start(play);
    case Ruling::kPause: return set_paused(play, true);
    case Ruling::kResume: return set_paused(play, false);
    case Ruling::kActFor: return mode_rules_of(play).act_for(play, ruling.act_for());
    case Ruling::kDisclose: return disclose_formation(play, ruling.disclose());
    case Ruling::kFinish:
      return mode_rules_of(play).finish(play, wire::Ending::RULING, ruling.finish().winner());
    case Ruling::kBattle: return report_as_umpire(play, ruling.battle());
    case Ruling::kRelocate: return correct(play, ruling.relocate());
    case Ruling::kSetStrength: return correct(play, ruling.set_strength());
    case Ruling::kAddUnit: return correct(play, ruling.add_unit());
    case Ruling::kRemoveFormation: return correct(play, ruling.remove_formation());
    case Ruling::kSetTown: return correct(play, ruling.set_town());
    case Ruling::kAmend: return amend(play, ruling.amend());
    case Ruling::kVoidResult: return void_result(play, ruling.void_result());
    case Ruling::kRewind: return rewind_to(play, ruling.rewind().card());
    case Ruling::kChangeRule: return change_rule(play, ruling.change_rule());
    case Ruling::kPlatoon: return rule_for_platoon(play, ruling.platoon());
    case Ruling::kFixture: return make_fixture(play, ruling.fixture());
    case Ruling::kPairRound: return pair_round(play, ruling.pair_round());
    case Ruling::kAddPlatoon: return add_platoon(play, ruling.add_platoon());
    case Ruling::kCorrectRoster: return correct(play, ruling.correct_roster());
    case Ruling::kEngage: return force_engagement(play, ruling.engage());
    case Ruling::kAssign: return correct(play, ruling.assign());
    case Ruling::kRun: return run_now(play);
    case Ruling::kAnnounce:
    case Ruling::kChangeSeat:
    case Ruling::KIND_NOT_SET: break;
  }
  return refuse(Refusal::BAD_REQUEST, "This server does not know that ruling.");
}

}  // namespace vedette::rules
