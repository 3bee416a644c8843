#include "common/orders/duties.h"

#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/battle/stand_ins.h"
#include "common/map/relations.h"
#include "common/map/solo.h"
#include "common/orders/authority.h"
#include "common/orders/pace.h"
#include "common/orders/steps.h"
#include "common/platoon/platoons.h"
#include "common/protocol/side_parts.h"

namespace vedette {
namespace {

using Duties = std::vector<Duty>;

void add_choices(Duties& duties, const SideKnowledge& knowledge, const Repeated<Platoon>& platoons,
                 std::string_view own) {
  for (const Platoon& platoon : platoons) {
    if (!own.empty() ? platoon.name() != own : !leads_platoon(knowledge, platoon.name())) {
      continue;
    }
    // Nothing else can be decided for a platoon while it has a question.
    if (platoon.has_question()) {
      duties.push_back(
          {.kind = platoon.question().dice() > 0 ? Duty::Kind::kRollDice : Duty::Kind::kAnswerTable,
           .platoon = platoon.name()});
      continue;
    }
    for (const wire::Choice& choice : platoon.owed()) {
      duties.push_back({.kind = choice.kind() == wire::Choice::REWARD ? Duty::Kind::kChooseReward
                                                                      : Duty::Kind::kChooseDemotion,
                        .platoon = platoon.name()});
    }
  }
}

void add_battle(Duties& duties, const Board& board, const wire::Table& table, const Battle& battle,
                Side side) {
  if (is_side(side) && party_of(battle, side) == side && awaits_result(board, table, battle) &&
      party_of(battle, battle.offer().side()) != party_of(battle, side)) {
    duties.push_back(
        {.kind = battle.has_offer() ? Duty::Kind::kAnswerOffer : Duty::Kind::kReportBattle,
         .battle = battle.number(),
         .offer = battle.offer().serial()});
  }
}

void add_battles(Duties& duties, const SideKnowledge& knowledge, std::string_view platoon) {
  for (const Battle& battle : knowledge.battles) {
    if (knowledge.command.empty() || leads_in(knowledge, battle)) {
      add_battle(duties, knowledge.board, knowledge.table, battle,
                 platoon.empty() ? knowledge.army.side() : side_in(battle, platoon));
    }
  }
}

void add_challenges(Duties& duties, const wire::League& league, std::string_view platoon) {
  for (const wire::Challenge& challenge : league.challenges()) {
    if (challenge.opponent() == platoon) {
      duties.push_back({.kind = Duty::Kind::kAnswerChallenge, .platoon = challenge.challenger()});
    }
  }
}

void add_treaty_offers(Duties& duties, const SideKnowledge& knowledge) {
  for (const wire::Treaty& offer : knowledge.army.offers()) {
    if (offer.with() == knowledge.army.side() && !knowledge.board.rules().lock_treaties()) {
      duties.push_back({.kind = Duty::Kind::kAnswerTreaty, .side = offer.side()});
    }
  }
}

/// A duty that several sides have is one duty, since the player meets it for them all at once.
Duties both_sides_duties(const Board& board, const wire::View& view) {
  Duties duties;
  for (const Side side : board.sides()) {
    for (const Duty& duty :
         players_duties({board, view.table(), part_of(view.truth(), side), view.battles()}, "")) {
      if (!contains(duties, duty)) {
        duties.push_back(duty);
      }
    }
  }
  return duties;
}

}  // namespace

MaybeRefusal check_not_over(const wire::Table& table) {
  if (table.phase() == wire::Table::FINISHED) {
    return refuse(Refusal::WRONG_PHASE, "The campaign is over.");
  }
  return kAllowed;
}

MaybeRefusal check_not_archived(const wire::Table& table) {
  if (table.archived()) {
    return refuse(Refusal::PAUSED,
                  "The host has archived this campaign, so it can be read but not played.");
  }
  return kAllowed;
}

MaybeRefusal check_running(const wire::Table& table) {
  if (auto refusal = check_not_archived(table)) {
    return refusal;
  }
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
    return plays_both_sides(board, seat) ? both_sides_duties(board, view)
                                         : umpires_duties(board, view.table(), view.battles());
  }
  const wire::Standing* standing =
      find_by(view.standings(), &wire::Standing::platoon, seat.platoon());
  const bool plays = view.has_army() || (standing != nullptr && !standing->retired());
  return with_stand_in_duties(
      plays ? players_duties(knowledge_of(board, view, seat.command()), seat.platoon()) : Duties{},
      board, view.table(), view.battles(), seat.name());
}

Duties with_stand_in_duties(Duties duties, const Board& board, const wire::Table& table,
                            const Battles& battles, std::string_view seat) {
  for (const Battle& battle : battles) {
    if (const Side side = side_stood_in_for(battle, seat); is_side(side) && !is_suspended(table)) {
      std::erase_if(duties, [&battle](const Duty& duty) { return duty.battle == battle.number(); });
      add_battle(duties, board, table, battle, side);
    }
  }
  return duties;
}

Duties players_duties(const SideKnowledge& knowledge, std::string_view platoon) {
  Duties duties;
  if (is_suspended(knowledge.table)) {
    return duties;
  }
  if (has_yet_to_be_ready(knowledge, platoon)) {
    duties.push_back({Duty::Kind::kDeploy});
  }
  if (!marches_by_itself(knowledge) && !knowledge.table.has_run() && !is_away(knowledge) &&
      has_legal_step(knowledge)) {
    duties.push_back({Duty::Kind::kPlayCard});
  }
  if (knowledge.table.phase() == wire::Table::ORDERS && is_awaited(knowledge) &&
      !is_away(knowledge)) {
    duties.push_back({Duty::Kind::kWriteOrders});
  }
  add_choices(duties, knowledge, knowledge.table.league().platoons(), platoon);
  add_choices(duties, knowledge, knowledge.army.platoons(), platoon);
  add_battles(duties, knowledge, platoon);
  if (!knowledge.table.has_ending()) {
    add_challenges(duties, knowledge.table.league(), platoon);
    add_treaty_offers(duties, knowledge);
  }
  // A dilemma comes first, since it may lapse when orders are sealed.
  if (!knowledge.table.has_ending() && !knowledge.army.dilemmas().empty()) {
    duties.insert(duties.begin(), {.kind = Duty::Kind::kDecide, .side = knowledge.army.side()});
  }
  return duties;
}

Duties umpires_duties(const Board& board, const wire::Table& table, const Battles& battles) {
  Duties duties;
  for (const Battle& battle : battles) {
    if (!table.archived() && battle.has_dispute() && awaits_result(board, table, battle)) {
      duties.push_back({Duty::Kind::kSettleDispute, battle.number()});
    }
  }
  return duties;
}

bool marches_by_itself(const SideKnowledge& knowledge) {
  return knowledge.army.marching() == wire::AUTOMATIC ||
         contains(knowledge.army.marching_commands(), knowledge.command);
}

bool has_yet_to_be_ready(const SideKnowledge& knowledge, std::string_view platoon) {
  const wire::Table& table = knowledge.table;
  return table.phase() == wire::Table::DEPLOYMENT && !is_out(table, knowledge.army.side()) &&
         !contains(table.ready(), knowledge.army.side()) &&
         !contains(table.league().ready(), platoon) &&
         !contains(knowledge.army.ready(), knowledge.command);
}

}  // namespace vedette
