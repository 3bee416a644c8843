#include "common/orders/duties.h"

#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/orders/authority.h"
#include "common/orders/pace.h"
#include "common/orders/steps.h"
#include "common/platoon/platoons.h"

namespace vedette {
namespace {

using Duties = std::vector<Duty>;

void add_choices(Duties& duties, const Outlook& outlook, const Repeated<Platoon>& platoons,
                 std::string_view own) {
  for (const Platoon& platoon : platoons) {
    if (!own.empty() ? platoon.name() != own : !leads_platoon(outlook, platoon.name())) {
      continue;
    }
    // Nothing else can be decided for it meanwhile.
    if (platoon.has_question()) {
      duties.push_back(
          {.task = platoon.question().dice() > 0 ? Duty::Task::kRollDice : Duty::Task::kAnswerTable,
           .platoon = platoon.name()});
      continue;
    }
    for (const wire::Choice& choice : platoon.owed()) {
      duties.push_back({.task = choice.kind() == wire::Choice::REWARD ? Duty::Task::kChooseReward
                                                                      : Duty::Task::kChooseDemotion,
                        .platoon = platoon.name()});
    }
  }
}

void add_battles(Duties& duties, const Outlook& outlook, std::string_view platoon) {
  for (const Battle& battle : outlook.battles) {
    const Side side = platoon.empty() ? outlook.army.side() : side_in(battle, platoon);
    if (is_side(side) && awaits_result(outlook.board, outlook.table, battle) &&
        battle.offer().side() != side && (outlook.command.empty() || leads_in(outlook, battle))) {
      duties.push_back(
          {.task = battle.has_offer() ? Duty::Task::kAnswerOffer : Duty::Task::kReportBattle,
           .battle = battle.number(),
           .offer = battle.offer().serial()});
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
  if (is_paused_by_umpire(table)) {
    return refuse(Refusal::PAUSED, "The campaign is paused until the umpire resumes it.");
  }
  return kAllowed;
}

Duties duties_of(const Board& board, const wire::View& view, const wire::Seat& seat) {
  if (view.audience() == wire::UMPIRE) {
    return umpires_duties(board, view.table(), view.battles());
  }
  const wire::Standing* standing =
      find_by(view.standings(), &wire::Standing::platoon, seat.platoon());
  const bool plays = view.has_army() || (standing != nullptr && !standing->retired());
  return plays ? players_duties(outlook_of(board, view, seat.command()), seat.platoon()) : Duties{};
}

Duties players_duties(const Outlook& outlook, std::string_view platoon) {
  Duties duties;
  if (is_paused_by_umpire(outlook.table)) {
    return duties;
  }
  if (has_yet_to_be_ready(outlook, platoon)) {
    duties.push_back({Duty::Task::kDeploy});
  }
  if (!marches_by_itself(outlook) && !outlook.table.has_run() && !is_away(outlook) &&
      has_legal_step(outlook)) {
    duties.push_back({Duty::Task::kPlayCard});
  }
  if (outlook.table.phase() == wire::Table::ORDERS && is_awaited(outlook)) {
    duties.push_back({Duty::Task::kWriteOrders});
  }
  add_choices(duties, outlook, outlook.table.league().platoons(), platoon);
  add_choices(duties, outlook, outlook.army.platoons(), platoon);
  add_battles(duties, outlook, platoon);
  if (!outlook.table.has_ending()) {
    add_challenges(duties, outlook.table.league(), platoon);
  }
  return duties;
}

Duties umpires_duties(const Board& board, const wire::Table& table, const Battles& battles) {
  Duties duties;
  for (const Battle& battle : battles) {
    if (battle.has_dispute() && awaits_result(board, table, battle)) {
      duties.push_back({Duty::Task::kSettleDispute, battle.number()});
    }
  }
  return duties;
}

bool marches_by_itself(const Outlook& outlook) {
  return outlook.army.marching() == wire::AUTOMATIC ||
         contains(outlook.army.marching_commands(), outlook.command);
}

bool has_yet_to_be_ready(const Outlook& outlook, std::string_view platoon) {
  const wire::Table& table = outlook.table;
  return table.phase() == wire::Table::DEPLOYMENT &&
         !contains(table.ready(), outlook.army.side()) &&
         !contains(table.league().ready(), platoon) &&
         !contains(outlook.army.ready(), outlook.command);
}

}  // namespace vedette
