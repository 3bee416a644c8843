#include "server/rules/state/apply.h"

#include <optional>
#include <utility>

#include "common/base/failure.h"
#include "common/battle/stand_ins.h"
#include "common/map/relations.h"
#include "common/reports/fact_traits.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/pack.h"
#include "server/rules/state/apply_armies.h"
#include "server/rules/state/apply_battles.h"
#include "server/rules/state/apply_commands.h"
#include "server/rules/state/apply_marches.h"
#include "server/rules/state/apply_pace.h"
#include "server/rules/state/apply_platoons.h"
#include "server/rules/state/apply_realm.h"
#include "server/rules/state/apply_reorganising.h"
#include "server/rules/state/apply_sightings.h"
#include "server/rules/state/apply_treaties.h"
#include "server/rules/state/army_changes.h"
#include "server/rules/state/known_battles.h"

namespace vedette::rules {
namespace {

void apply_fact(Position& position, const wire::Readied& readied) {
  if (readied.has_platoon()) {
    position.table.mutable_league()->add_ready(readied.platoon());
  } else {
    position.table.add_ready(readied.side());
  }
}

void apply_began(Position& position) {
  position.has_begun = true;
  position.table.set_phase(position.table.has_league() ? wire::Table::BATTLES : wire::Table::CARDS);
  for (const Side side : position.sides) {
    position.armies[side].set_starting_sp(sp_of(position.armies[side]));
  }
}

void apply_allowance(Position& position, const wire::Allowance& allowance,
                     const wire::Freezes& frozen) {
  *position.table.mutable_allowance() = allowance;
  *position.table.mutable_frozen() = frozen;
  wire::Army& army = position.armies[side_of(position.table.card())];
  army.set_points(allowance.kind() == wire::Allowance::EACH_FORMATION ? formations_to_step(army)
                                                                      : allowance.points());
}

void apply_fact(Position& position, const wire::CardTurned& turned) {
  wire::Table& table = position.table;
  if (table.dealt().empty()) {
    position.cards_set_aside = {};
  }
  record_card(table, turned);
  table.set_phase(wire::Table::CARDS);
  table.set_card_number(turned.number());
  table.set_card(turned.card());
  table.set_pack(turned.pack());
  table.clear_deadline();
  table.clear_resting();
  position.between_cards = false;
  position.card_is_frozen = turned.side_was_frozen();
  for (const Side side : position.sides) {
    for (Formation& formation : *position.armies[side].mutable_formations()) {
      formation.set_finished(false);
    }
  }
  apply_allowance(position, turned.allowance(), turned.frozen());
}

void apply_fact(Position& position, const wire::JokerRolled& rolled) {
  apply_allowance(position, rolled.allowance(), rolled.frozen());
}

void close_card(Position& position) {
  position.between_cards = true;
  for (const Side side : position.sides) {
    position.armies[side].set_points(0);
    position.armies[side].clear_passed();
    position.armies[side].clear_rota();
    for (Formation& formation : *position.armies[side].mutable_formations()) {
      formation.clear_free_point();
    }
  }
}

/// Spends a point on a step. On an Ace that finishes the formation, unless it has a free point to
/// come.
void pay_for_step(Position& position, Side side, Formation& formation, bool earns_free_point) {
  const bool is_ace = position.table.allowance().kind() == wire::Allowance::EACH_FORMATION;
  spend_point(position.armies[side], formation, is_ace && !earns_free_point);
  if (earns_free_point) {
    formation.set_free_point(Formation::EARNED);
  }
}

void apply_fact(Position& position, const wire::PartPaid& paid) {
  Formation& formation = formation_in(position.armies[paid.side()], paid.formation());
  *formation.mutable_part_step() = paid.step();
  pay_for_step(position, paid.side(), formation, paid.earns_free_point());
}

void apply_fact(Position& position, const wire::Moved& moved) {
  wire::Army& army = position.armies[moved.side()];
  Formation& formation = formation_in(army, moved.formation());
  formation.set_area(moved.to());
  formation.clear_part_step();
  follow_march(formation, moved);
  set_status(formation, Formation::FREE);
  forget_sighting(army, moved.to());
  const bool is_in_play =
      moved.cause() != wire::Moved::DEPLOYMENT && moved.cause() != wire::Moved::RULING;
  position.last_entry = {is_in_play ? moved.to() : wire::NO_AREA, formation.command()};
  if (moved.cause() == wire::Moved::STEP) {
    pay_for_step(position, moved.side(), formation, moved.earns_free_point());
  } else if (moved.cause() == wire::Moved::ADVANCE) {
    spend_point(army, formation, true);
  }
}

void apply_fact(Position& position, const wire::AdvanceBlocked& blocked) {
  wire::Army& army = position.armies[blocked.side()];
  Formation& formation = formation_in(army, blocked.formation());
  set_status(formation, Formation::FREE);
  spend_point(army, formation, true);
}

void apply_fact(Position& position, const wire::Scouted& scouted) {
  wire::Army& army = position.armies[scouted.side()];
  Formation& scout = formation_in(army, scouted.formation());
  set_status(scout, scouted.status(), scouted.sighting().area());
  if (scout.part_step().area() != scouted.sighting().area()) {
    scout.clear_part_step();
  }
  if (scouted.status() == Formation::COMMITTED) {
    int latest = 0;
    for (const Formation& other : army.formations()) {
      latest = std::max(latest, other.commitment_order());
    }
    scout.set_commitment_order(latest + 1);
  }
  spend_point(army, scout, true);
  record_sighting(*army.mutable_sightings(), scouted.sighting());
}

void apply_fact(Position& position, const wire::Freed& freed) {
  set_status(formation_in(position.armies[freed.side()], freed.formation()), Formation::FREE);
}

void apply_fact(Position& position, const wire::RuleChanged& changed) {
  *position.table.mutable_rules() = changed.rules();
}

void apply_fact(Position& position, const wire::HandOver& handed) {
  hand_over(*find_by(position.battles, &Battle::number, handed.battle()), handed.to());
}

void apply_town(const Board& board, Position& position, const journal::Event& event) {
  const wire::TownChanged& changed = event.fact().town_changed();
  const std::size_t town = board.index_of_town(changed.area());
  for (const Side side : position.sides) {
    if (contains(event.told(), audience_of(side))) {
      position.armies[side].set_town_owners(static_cast<int>(town), changed.owner());
      // A capture ends only when its side hears so, or the view would give the loss away.
      set_taker(position.armies[side], changed.area(), "");
      if (side == changed.owner()) {
        learn_tags(position, side, changed.area());
      }
    }
  }
  if (changed.has_believed_by()) {
    return;
  }
  const auto [entered, entrant] = std::exchange(position.last_entry, {});
  const std::string taker =
      entered == changed.area() && event.fact().reason().empty() ? entrant : "";
  ++position.towns_taken[taker];
  position.towns_held_since.at(town) = position.table.card_number();
  position.town_owners.at(town) = changed.owner();
  if (!taker.empty() && contains(event.told(), audience_of(changed.owner()))) {
    set_taker(position.armies[changed.owner()], changed.area(), taker);
  }
  if (ClosedBattle* closed = position.closed_battles.find(event.aftermath_of())) {
    closed->captors.push_back(taker);
  }
}

void apply_finished(Position& position, const wire::Ending& ending) {
  close_card(position);
  position.table.set_phase(wire::Table::FINISHED);
  position.table.set_paused(false);
  position.table.clear_deadline();
  position.table.clear_resting();
  *position.table.mutable_ending() = ending;
}

void apply_relabelled(Position& position, const wire::Relabelled& relabelled) {
  if (relabelled.has_next_season()) {
    position.table.mutable_sequel()->set_campaign(relabelled.next_season());
  }
  if (relabelled.availability() != wire::Relabelled::OPEN) {
    position.table.set_archived(true);
  } else if (relabelled.has_availability()) {
    position.table.clear_archived();
  }
}

void apply_reopened(Position& position) {
  position.table.clear_ending();
  position.table.set_phase(position.has_begun ? wire::Table::BATTLES : wire::Table::DEPLOYMENT);
}

// NOLINTNEXTLINE(readability-function-size): one switch lets the compiler name any missing fact.
void apply_any(const Board& board, Position& position, const journal::Event& event) {
  using wire::Fact;
  const Fact& fact = event.fact();
  switch (fact.kind_case()) {
    case Fact::kTroopsSet: return apply_troops(board, position, fact);
    case Fact::kTransferred: return apply_fact(position, fact.transferred());
    case Fact::kReadied: return apply_fact(position, fact.readied());
    case Fact::kPlayBegan: return apply_began(position);
    case Fact::kCardTurned: return apply_fact(position, fact.card_turned());
    case Fact::kJokerRolled: return apply_fact(position, fact.joker_rolled());
    case Fact::kCardEnded: return close_card(position);
    case Fact::kMoved: return apply_fact(position, fact.moved());
    case Fact::kPartPaid: return apply_fact(position, fact.part_paid());
    case Fact::kAdvanceBlocked: return apply_fact(position, fact.advance_blocked());
    case Fact::kScouted: return apply_fact(position, fact.scouted());
    case Fact::kDisclosed: return apply_fact(position, fact.disclosed());
    case Fact::kSpotted: return apply_spotted(position, event);
    case Fact::kTurnedBack: return apply_fact(position, fact.turned_back());
    case Fact::kProposed: return apply_fact(position, fact.proposed());
    case Fact::kTreaty:
      apply_fact(position, fact.treaty());
      return forget_others_sieges(board, position);
    case Fact::kKnockedOut: return apply_fact(board, position, fact.knocked_out());
    case Fact::kFreed: return apply_fact(position, fact.freed());
    case Fact::kTownChanged: return apply_town(board, position, event);
    case Fact::kBattleOpened: return apply_opened(position, fact.battle_opened());
    case Fact::kBattleJoined: return apply_fact(position, fact.battle_joined());
    case Fact::kHalted: return apply_halted(position);
    case Fact::kDrafted: return apply_fact(position, fact.drafted());
    case Fact::kOffered: return apply_fact(position, fact.offered());
    case Fact::kDisputed: return apply_fact(position, fact.disputed());
    case Fact::kAgreed: return apply_fact(position, fact.agreed());
    case Fact::kBattleClosed: return apply_fact(position, fact.battle_closed());
    case Fact::kDestroyed: return apply_fact(position, fact.destroyed(), event.aftermath_of());
    case Fact::kBattleReset: return apply_reset(position, fact.battle_reset());
    case Fact::kCalledOff: return apply_fact(position, fact.called_off());
    case Fact::kAmended: return apply_fact(position, fact.amended());
    case Fact::kRecounted: return apply_fact(position, fact.recounted());
    case Fact::kPoolRecounted: return apply_fact(position, fact.pool_recounted());
    case Fact::kAftermathRevised: return apply_fact(board, position, fact.aftermath_revised());
    case Fact::kPaused:
    case Fact::kResumed: return position.table.set_paused(fact.has_paused());
    case Fact::kFinished: return apply_finished(position, fact.finished());
    case Fact::kReopened: return apply_reopened(position);
    case Fact::kPlatoonChanged: return apply_fact(position, fact.platoon_changed());
    case Fact::kPlatoonRevised: return apply_fact(position, fact.platoon_revised());
    case Fact::kPlatoonAsked: return apply_fact(position, fact.platoon_asked());
    case Fact::kContinued: return position.table.mutable_sequel()->CopyFrom(fact.continued());
    case Fact::kRelabelled: return apply_relabelled(position, fact.relabelled());
    case Fact::kFixtureMade: return apply_fixture(position, fact.fixture_made());
    case Fact::kLinedUp: return apply_lineups(position, fact.lined_up());
    case Fact::kRoundPaired: return apply_fact(position, fact.round_paired());
    case Fact::kChallenged: return apply_fact(position, fact.challenged());
    case Fact::kRetired: return apply_fact(position, fact.retired());
    case Fact::kRuleChanged: return apply_fact(position, fact.rule_changed());
    case Fact::kMarchOrdered: return apply_fact(position, fact.march_ordered());
    case Fact::kMarchingChanged: return apply_fact(position, fact.marching_changed());
    case Fact::kBriefed: return apply_fact(board, position, fact.briefed());
    case Fact::kAwaited: return apply_fact(position, fact.awaited());
    case Fact::kArrived: return apply_fact(position, fact.arrived());
    case Fact::kTurnBegan: return apply_fact(board, position, fact.turn_began());
    case Fact::kReorganised: return apply_fact(position, fact.reorganised());
    case Fact::kRenamed: return apply_fact(position, fact.renamed());
    case Fact::kStrengthChanged: return apply_fact(position, fact.strength_changed());
    case Fact::kStraggled: return apply_fact(position, fact.straggled());
    case Fact::kRetreatChosen: return apply_fact(position, fact.retreat_chosen());
    case Fact::kAssigned: return apply_fact(position, fact.assigned());
    case Fact::kCommandReadied: return apply_readied(position, fact.command_readied());
    case Fact::kCommandPassed: return apply_passed(position, fact.command_passed());
    case Fact::kCardHanded: return apply_fact(position, fact.card_handed());
    case Fact::kInstructed: return apply_fact(position, fact.instructed());
    case Fact::kSealed: return apply_fact(position, fact.sealed());
    case Fact::kWentAway: return apply_fact(position, fact.went_away());
    case Fact::kOrdersCalled: return apply_fact(position, fact.orders_called());
    case Fact::kOrdersCalledOff: return apply_orders_called_off(position);
    case Fact::kRunBegan: return apply_run_began(position, fact.run_began());
    case Fact::kRunEnded: return position.table.clear_run();
    case Fact::kRested: return apply_rested(position);
    case Fact::kDeadlineSet: return apply_fact(position, fact.deadline_set());
    case Fact::kHandedOver: return apply_fact(position, fact.handed_over());
    case Fact::kResourceChanged: return apply_fact(board, position, fact.resource_changed());
    case Fact::kRollDue: return apply_fact(position, fact.roll_due());
    case Fact::kTableRolled: return apply_fact(position, fact.table_rolled());
    case Fact::kDilemma: return apply_fact(position, fact.dilemma());
    case Fact::kDecided: return apply_fact(position, fact.decided());
    case Fact::kConditions: return apply_fact(position, fact.conditions());
    case Fact::kFrozen: return apply_fact(position, fact.frozen());
    case Fact::kTagged: return apply_fact(position, fact.tagged());
    case Fact::kSiege: return apply_siege(position, event);
    case Fact::kSupplyCut: return apply_fact(position, fact.supply_cut());
    case Fact::kBefell:
    case Fact::kThrown:
    case Fact::kAttendance:
    case Fact::kDeadlineMissed:
    case Fact::kUnamended:
    case Fact::kRestored:
    case Fact::kFairness:
    case Fact::kSeatChanged:
    case Fact::kBotSeated:
    case Fact::kObserved:
    case Fact::kBattleNews:
    case Fact::kUndone:
    case Fact::kStoryChanged:
    case Fact::kSaid: return;
    case Fact::kRewound:
    case Fact::KIND_NOT_SET: break;
  }
  ensure(false, "every event is of a known kind");
}

}  // namespace

void apply(const Board& board, Position& position, const journal::Event& event) {
  raise_alarms(position, event);
  apply_any(board, position, event);
  if (position.known_battles && traits_of(event.fact()).dirty_scope != DirtyScope::kPositions) {
    update_known_battles(board, position);
  }
}

}  // namespace vedette::rules
