#include "common/game/duties.h"

#include "common/game/battles.h"
#include "common/game/knowledge.h"
#include "common/game/lineups.h"
#include "common/game/platoons.h"
#include "common/game/steps.h"

namespace vedette {
namespace {

using Duties = std::vector<Duty>;

void add_choices(Duties& duties, const wire::View& view, std::string_view own) {
  for (const Platoon* platoon : known_platoons(view)) {
    if (!own.empty() && platoon->name() != own) {
      continue;
    }
    for (const wire::Choice& choice : platoon->owed()) {
      duties.push_back({.task = choice.kind() == wire::Choice::REWARD ? Duty::Task::kChooseReward
                                                                      : Duty::Task::kChooseDemotion,
                        .platoon = platoon->name()});
    }
  }
}

void add_battles(Duties& duties, const Board& board, const wire::View& view,
                 std::string_view platoon) {
  for (const Battle& battle : view.battles()) {
    const Side side = platoon.empty() ? view.army().side() : side_in(battle, platoon);
    if (is_side(side) && awaits_result(board, view.table(), battle) &&
        battle.offer().side() != side) {
      duties.push_back({battle.has_offer() ? Duty::Task::kAnswerOffer : Duty::Task::kReportBattle,
                        battle.number()});
    }
  }
}

void add_challenges(Duties& duties, const wire::League& league, std::string_view platoon) {
  for (const wire::Challenge& challenge : league.challenges()) {
    if (challenge.opponent() == platoon) {
      duties.push_back({.task = Duty::Task::kAnswerChallenge, .platoon = challenge.challenger()});
    }
  }
}

void add_disputes(Duties& duties, const Board& board, const wire::View& view) {
  for (const Battle& battle : view.battles()) {
    if (battle.has_dispute() && awaits_result(board, view.table(), battle)) {
      duties.push_back({Duty::Task::kSettleDispute, battle.number()});
    }
  }
}

bool has_yet_to_be_ready(const wire::View& view, std::string_view platoon) {
  const wire::Table& table = view.table();
  return table.phase() == wire::Table::DEPLOYMENT && !contains(table.ready(), view.army().side()) &&
         !contains(table.league().ready(), platoon);
}

}  // namespace

Verdict check_not_over(const wire::Table& table) {
  if (table.phase() == wire::Table::FINISHED) {
    return refuse(Refusal::WRONG_PHASE, "The campaign is over.");
  }
  return kAllowed;
}

Verdict check_running(const wire::Table& table) {
  if (auto refusal = check_not_over(table)) {
    return refusal;
  }
  if (table.paused()) {
    return refuse(Refusal::PAUSED, "The campaign is paused until the umpire resumes it.");
  }
  return kAllowed;
}

Duties duties_of(const Board& board, const wire::View& view, std::string_view platoon) {
  Duties duties;
  if (view.audience() == wire::UMPIRE) {
    add_disputes(duties, board, view);
  }
  const wire::Standing* standing = find_by(view.standings(), &wire::Standing::platoon, platoon);
  const bool plays = view.has_army() || (standing != nullptr && !standing->retired());
  if (!plays || check_running(view.table())) {
    return duties;
  }
  if (has_yet_to_be_ready(view, platoon)) {
    duties.push_back({Duty::Task::kDeploy});
  }
  if (view.army().marching() != wire::AUTOMATIC && has_legal_step(outlook_of(board, view))) {
    duties.push_back({Duty::Task::kPlayCard});
  }
  add_choices(duties, view, platoon);
  add_battles(duties, board, view, platoon);
  add_challenges(duties, view.table().league(), platoon);
  return duties;
}

}  // namespace vedette
