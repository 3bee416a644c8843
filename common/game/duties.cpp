#include "common/game/duties.h"

#include "common/game/battles.h"
#include "common/game/steps.h"

namespace vedette {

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

std::vector<Duty> duties_of(const Outlook& outlook) {
  std::vector<Duty> duties;
  if (check_running(outlook.table)) {
    return duties;
  }
  const Side side = outlook.army.side();
  if (outlook.table.phase() == wire::Table::DEPLOYMENT && !contains(outlook.table.ready(), side)) {
    duties.push_back({Duty::Task::kDeploy});
  }
  if (has_legal_step(outlook)) {
    duties.push_back({Duty::Task::kPlayCard});
  }
  for (const Battle& battle : outlook.battles) {
    if (awaits_result(outlook.board, outlook.table, battle) && battle.offer().side() != side) {
      duties.push_back({battle.has_offer() ? Duty::Task::kAnswerOffer : Duty::Task::kReportBattle,
                        battle.number()});
    }
  }
  return duties;
}

std::vector<Duty> duties_of(const Board& board, const wire::View& view) {
  if (view.has_army()) {
    return duties_of(outlook_of(board, view));
  }
  std::vector<Duty> duties;
  for (const Battle& battle : view.battles()) {
    if (battle.has_dispute() && awaits_result(board, view.table(), battle)) {
      duties.push_back({Duty::Task::kSettleDispute, battle.number()});
    }
  }
  return duties;
}

}  // namespace vedette
