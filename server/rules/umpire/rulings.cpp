#include "server/rules/umpire/rulings.h"

#include <stdexcept>

#include "common/base/unicode.h"
#include "common/game/duties.h"
#include "common/game/platoons.h"
#include "common/game/verdict.h"
#include "server/rules/battle/reporting.h"
#include "server/rules/chance.h"
#include "server/rules/fog.h"
#include "server/rules/map/deploying.h"
#include "server/rules/map/victory.h"
#include "server/rules/orders.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/platoon/platoon_orders.h"
#include "server/rules/umpire/amendments.h"
#include "server/rules/umpire/corrections.h"
#include "server/rules/umpire/rule_changes.h"

namespace vedette::rules {
namespace {

using umpire::Ruling;

bool changes_the_past(const Ruling& ruling) {
  return ruling.has_amend() || ruling.has_void_result() || ruling.has_rewind();
}

bool changes_units(const Ruling& ruling) {
  return ruling.has_set_strength() || ruling.has_add_unit() || ruling.has_remove_formation();
}

bool needs_reason(const Ruling& ruling) {
  return changes_the_past(ruling) || changes_units(ruling) || ruling.has_relocate() ||
         ruling.has_set_town() || ruling.has_correct_roster();
}

Verdict check_suits_mode(const Board& board, const Ruling& ruling) {
  if (has_platoons(board) && changes_units(ruling)) {
    return refuse(Refusal::NOT_ALLOWED,
                  R"(A platoon's strength comes from its roster. Change that with "correct".)");
  }
  if (is_ladder(board) &&
      (ruling.has_relocate() || ruling.has_set_town() || ruling.has_disclose())) {
    return refuse(Refusal::NOT_ALLOWED, "A ladder has no map.");
  }
  return kAllowed;
}

Verdict check_reason(const Ruling& ruling) {
  if (!trim(ruling.reason()).empty()) {
    return check_text("reason", ruling.reason());
  }
  if (needs_reason(ruling) && !ruling.preview()) {
    return refuse(Refusal::REASON_NEEDED,
                  "Give a reason at the end of the command. It is kept in the history.");
  }
  return kAllowed;
}

Verdict start(Play& play) {
  if (play.table().phase() != wire::Table::DEPLOYMENT) {
    return refuse(Refusal::WRONG_PHASE, "The campaign has already started.");
  }
  if (auto refusal = check_running(play.table())) {
    return refusal;
  }
  begin_play(play, true);
  return kAllowed;
}

Verdict set_paused(Play& play, bool paused) {
  if (play.table().paused() == paused) {
    return refuse(Refusal::NOTHING_TO_DO, "The campaign is {} paused.", paused ? "already" : "not");
  }
  wire::Fact fact;
  if (paused) {
    fact.mutable_paused();
  } else {
    fact.mutable_resumed();
  }
  play.emit(fact);
  return kAllowed;
}

Verdict act_for(Play& play, const umpire::ActFor& ruling) {
  if (is_ladder(play.board())) {
    if (auto refusal = check_platoon(play, ruling.platoon())) {
      return refusal;
    }
    return give_order(play, {.platoon = ruling.platoon()}, ruling.order());
  }
  if (!is_side(ruling.side())) {
    return refuse(Refusal::BAD_REQUEST, "Give an order as red or as black.");
  }
  return give_order(play, {.side = ruling.side()}, ruling.order());
}

Verdict rule_for_platoon(Play& play, const wire::PlatoonOrder& order) {
  if (auto refusal = check_platoon(play, order.platoon())) {
    return refusal;
  }
  return give_platoon_order(play, order);
}

Verdict correct(Play& play, const umpire::CorrectRoster& ruling) {
  if (auto refusal = check_platoon(play, ruling.platoon())) {
    return refusal;
  }
  wire::Chapter deed;
  *deed.mutable_correction() = ruling.correction();
  return write_chapter(play, ruling.platoon(), deed);
}

Verdict end_campaign(Play& play, const umpire::Finish& ruling) {
  if (is_ladder(play.board()) && ruling.winner() != wire::UNDECIDED) {
    return refuse(Refusal::NOT_ALLOWED, "The standings decide a ladder, so name no winner.");
  }
  if (!wire::Outcome_IsValid(ruling.winner())) {
    return refuse(Refusal::BAD_REQUEST, "The winner is red, black or draw.");
  }
  finish(play, wire::Ending::RULING, ruling.winner());
  return kAllowed;
}

Verdict rewind_to(Play& play, int card) {
  const int current = play.table().card_number();
  if (current == 0) {
    if (!play.table().has_ending()) {
      return refuse(Refusal::WRONG_PHASE, "{}",
                    is_ladder(play.board())
                        ? "A ladder has no cards. Amend or void a battle instead."
                        : "No card has been turned yet.");
    }
    if (card != 0) {
      return refuse(Refusal::BAD_REQUEST,
                    "No card was turned before it ended. Rewind to 0 to reopen it.");
    }
    reopen(play);
    return kAllowed;
  }
  if (card < 1 || card > current) {
    return refuse(Refusal::BAD_REQUEST, "There is no card {} to go back to. Choose from 1 to {}.",
                  card, current);
  }
  wire::Fact fact;
  fact.mutable_rewound()->set_card(card);
  play.emit(fact);
  return kAllowed;
}

}  // namespace

Verdict give_ruling(Play& play, const Ruling& ruling) {
  if (auto refusal = check_not_over(play.table());
      refusal && !changes_the_past(ruling) && !ruling.has_battle()) {
    return refusal;
  }
  if (auto refusal = check_suits_mode(play.board(), ruling)) {
    return refusal;
  }
  if (auto refusal = check_reason(ruling)) {
    return refusal;
  }
  play.explain(printable(trim(ruling.reason())));
  switch (ruling.kind_case()) {
    case Ruling::kStart:
      return start(play);
    case Ruling::kPause:
      return set_paused(play, true);
    case Ruling::kResume:
      return set_paused(play, false);
    case Ruling::kActFor:
      return act_for(play, ruling.act_for());
    case Ruling::kDisclose:
      return disclose_formation(play, ruling.disclose());
    case Ruling::kFinish:
      return end_campaign(play, ruling.finish());
    case Ruling::kBattle:
      return report_as_umpire(play, ruling.battle());
    case Ruling::kRelocate:
      return correct(play, ruling.relocate());
    case Ruling::kSetStrength:
      return correct(play, ruling.set_strength());
    case Ruling::kAddUnit:
      return correct(play, ruling.add_unit());
    case Ruling::kRemoveFormation:
      return correct(play, ruling.remove_formation());
    case Ruling::kSetTown:
      return correct(play, ruling.set_town());
    case Ruling::kAmend:
      return amend(play, ruling.amend());
    case Ruling::kVoidResult:
      return void_result(play, ruling.void_result());
    case Ruling::kRewind:
      return rewind_to(play, ruling.rewind().card());
    case Ruling::kChangeRule:
      return change_rule(play, ruling.change_rule());
    case Ruling::kPlatoon:
      return rule_for_platoon(play, ruling.platoon());
    case Ruling::kFixture:
      return make_fixture(play, ruling.fixture());
    case Ruling::kPairRound:
      return pair_round(play, ruling.pair_round());
    case Ruling::kAddPlatoon:
      return add_platoon(play, ruling.add_platoon());
    case Ruling::kCorrectRoster:
      return correct(play, ruling.correct_roster());
    case Ruling::kAnnounce:
    case Ruling::kChangeSeat:
    case Ruling::KIND_NOT_SET:
      break;
  }
  return refuse(Refusal::BAD_REQUEST, "This server does not know that ruling.");
}

}  // namespace vedette::rules
