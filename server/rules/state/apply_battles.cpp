#include "server/rules/state/apply_battles.h"

#include <utility>

#include "common/base/failure.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/protocol/side_parts.h"
#include "common/protocol/sides.h"
#include "server/rules/state/apply_pace.h"
#include "server/rules/state/army_changes.h"

namespace vedette::rules {
namespace {

Battle& battle_in(Position& position, int number) {
  Battle* battle = find_by(position.battles, &Battle::number, number);
  ensure(battle != nullptr, "a fact names a battle that is open");
  return *battle;
}

void set_status_of_all(Position& position, const Battle& battle, Formation::Status status) {
  if (is_fixture(battle)) {
    return;
  }
  for (const Side side : sides_in(battle)) {
    for (Formation& formation : *position.armies[side].mutable_formations()) {
      if (find_troops(battle, side, formation.name()) == nullptr) {
        continue;
      }
      if (status == Formation::ENGAGED && formation.status() != status &&
          !is_left_to_orders(position, side, formation)) {
        end_march(formation);
      }
      set_status(formation, status);
    }
  }
}

void drop_pending_results(Position& position, int battle) {
  for (const Side side : position.sides) {
    erase_by(*position.armies[side].mutable_drafts(), &wire::Result::battle, battle);
  }
  erase_by(position.umpire_drafts, &wire::Result::battle, battle);
  std::erase(position.agreed_battles, battle);
}

/// NO_SIDE stands for the umpire.
void keep_draft(Position& position, Side side, const wire::Result& result) {
  Repeated<wire::Result>& drafts =
      is_side(side) ? *position.armies[side].mutable_drafts() : position.umpire_drafts;
  erase_by(drafts, &wire::Result::battle, result.battle());
  *drafts.Add() = result;
}

void remove_open(Position& position, int number) {
  set_status_of_all(position, battle_in(position, number), Formation::FREE);
  erase_by(position.battles, &Battle::number, number);
  drop_pending_results(position, number);
}

void count_battles(Position& position) {
  const ClosedBattles& closed = position.closed_battles;
  if (position.table.has_league()) {
    return position.table.set_battles_fought(closed.decided());
  }
  position.table.set_battles_fought(closed.decided_on_map());
  *position.table.mutable_wins() =
      tally_of(position.sides, [&closed](Side side) { return closed.wins_on_map(side); });
}

void spend_on_attack(Position& position, Side side, const wire::Troops& troops) {
  wire::Army& army = position.armies[side];
  spend_point(army, formation_in(army, troops.formation()), true);
}

ClosedBattle record_of(const Position& position, const wire::BattleClosed& closed) {
  ClosedBattle record{.battle = closed.battle(), .result = closed.result()};
  for (const Side side : sides_in(closed.battle())) {
    const UnitRegister& roll = position.registers[side];
    for (const wire::Troops& troops : own_troops(closed.battle(), side)) {
      const int number = is_fixture(closed.battle())
                             ? 0
                             : find_formation(position.armies[side], troops.formation())->number();
      std::vector<int> identities;
      for (const wire::Unit& unit : troops.units()) {
        if (!is_platoon_battle(closed.battle())) {
          identities.push_back(roll.find_unit_entry(number, unit.name())->identity);
        }
      }
      record.fielded.push_back({side, troops.formation(), number, std::move(identities)});
    }
  }
  return record;
}

void mark_trapped(ClosedBattle& closed, Side side, int number) {
  for (ClosedBattle::Fielded& fielded : closed.fielded) {
    fielded.was_trapped = fielded.was_trapped || (fielded.side == side && fielded.number == number);
  }
}

void forget_trapped(ClosedBattle& closed) {
  for (ClosedBattle::Fielded& fielded : closed.fielded) {
    fielded.was_trapped = false;
  }
}

}  // namespace

void apply_opened(Position& position, const Battle& battle) {
  position.battles_opened = battle.number();
  apply_reset(position, battle);
  for (const wire::Troops& troops : battle.attackers()) {
    if (!battle.by_umpire()) {
      spend_on_attack(position, battle.attacker(), troops);
    }
  }
}

void apply_reset(Position& position, const Battle& battle) {
  drop_pending_results(position, battle.number());
  erase_by(position.battles, &Battle::number, battle.number());
  *position.battles.Add() = battle;
  std::sort(position.battles.pointer_begin(), position.battles.pointer_end(),
            [](const Battle* one, const Battle* other) { return one->number() < other->number(); });
  set_status_of_all(position, battle, Formation::ENGAGED);
}

void apply_lineups(Position& position, const Battle& battle) {
  battle_in(position, battle.number()) = battle;
  if (!battle.has_settlement()) {
    std::erase(position.agreed_battles, battle.number());
  }
}

void apply_fact(Position& position, const wire::BattleJoined& joined) {
  Battle& battle = battle_in(position, joined.battle());
  add_troops(battle, joined.side(), joined.troops());
  // Any result that was reported so far was for other forces.
  battle.clear_offer();
  battle.clear_dispute();
  battle.clear_settlement();
  std::erase(position.agreed_battles, battle.number());
  set_status_of_all(position, battle, Formation::ENGAGED);
  if (!joined.by_umpire() && !joined.troops().has_ally()) {
    spend_on_attack(position, joined.side(), joined.troops());
  }
}

void apply_fact(Position& position, const wire::Drafted& drafted) {
  keep_draft(position, drafted.side(), drafted.result());
}

void apply_fact(Position& position, const wire::Offered& offered) {
  Battle& battle = battle_in(position, offered.battle());
  battle.clear_dispute();
  *battle.mutable_offer() = offered.offer();
  position.offers_made[offer_series(battle)] = offered.offer().serial();
  if (offered.offer().has_result()) {
    keep_draft(position, offered.offer().side(), offered.offer().result());
  }
}

void apply_fact(Position& position, const wire::Disputed& disputed) {
  Battle& battle = battle_in(position, disputed.battle());
  battle.clear_offer();
  *battle.mutable_dispute() = disputed.dispute();
}

void apply_fact(Position& position, const wire::Agreed& agreed) {
  Battle& battle = battle_in(position, agreed.battle());
  battle.clear_offer();
  battle.clear_dispute();
  *battle.mutable_settlement() = agreed.settlement();
  std::erase(position.agreed_battles, agreed.battle());
  position.agreed_battles.push_back(agreed.battle());
}

void apply_fact(Position& position, const wire::BattleClosed& closed) {
  remove_open(position, closed.battle().number());
  position.closed_battles.add(record_of(position, closed));
  if (!is_platoon_battle(closed.battle())) {
    for (const Side side : sides_in(closed.battle())) {
      for (const wire::Troops& troops : own_troops(closed.battle(), side)) {
        const wire::Troops left = troops_left(closed.result(), side, troops);
        // The register must have any new quality, or recovery would bring back the old one.
        position.registers[side].enrol(
            formation_in(position.armies[side], troops.formation()).number(), left.units());
        set_units(position.armies[side], left);
      }
    }
  }
  count_battles(position);
}

void apply_fact(Position& position, const wire::Destroyed& destroyed, int aftermath_of) {
  if (destroyed.amended()) {
    return;
  }
  wire::Army& army = position.armies[destroyed.side()];
  if (ClosedBattle* closed = position.closed_battles.find(aftermath_of);
      closed != nullptr && destroyed.trapped()) {
    mark_trapped(*closed, destroyed.side(), formation_in(army, destroyed.formation()).number());
  }
  erase_by(*army.mutable_formations(), &Formation::name, destroyed.formation());
}

void apply_fact(Position& position, const wire::CalledOff& called_off) {
  remove_open(position, called_off.battle());
}

void apply_fact(Position& position, const wire::Amended& amended) {
  const wire::Result& result = amended.result();
  drop_pending_results(position, result.battle());
  ClosedBattle& closed = position.closed_battles.amend(result);
  if (amended.redone()) {
    for (const std::string& command : std::exchange(closed.captors, {})) {
      --position.towns_taken[command];
    }
    forget_trapped(closed);
  }
  count_battles(position);
}

void apply_fact(const Board& board, Position& position, const wire::AftermathRevised& revised) {
  ClosedBattle& closed = *position.closed_battles.find(revised.battle());
  forget_trapped(closed);
  for (const wire::AftermathRevised::Counter& trapped : revised.trapped()) {
    mark_trapped(closed, trapped.side(), trapped.number());
  }
  for (const wire::AftermathRevised::Holding& holding : revised.towns()) {
    const std::size_t town = board.index_of_town(holding.town());
    position.town_owners.at(town) = holding.owner();
    position.towns_held_since.at(town) = holding.since();
  }
  for (const wire::AftermathRevised::Taker& taker : revised.takers()) {
    set_taker(position.armies[taker.side()], taker.capture().town(), taker.capture().command());
  }
  for (const wire::AftermathRevised::Captures& captures : revised.captures()) {
    position.towns_taken[captures.command()] = captures.towns();
  }
}

void apply_fact(Position& position, const wire::RetreatChosen& chosen) {
  formation_in(position.armies[chosen.side()], chosen.formation()).set_retreat(chosen.area());
}

}  // namespace vedette::rules
