#include "server/rules/umpire/alternative_history.h"

#include <algorithm>
#include <vector>

#include "common/base/limits.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/map/relations.h"
#include "server/rules/army/recovery.h"
#include "server/rules/battle/retreats.h"
#include "server/rules/context/army_facts.h"
#include "server/rules/map/diplomacy.h"
#include "server/rules/map/knockouts.h"
#include "server/rules/map/occupation.h"
#include "server/rules/pace/turn_start.h"
#include "server/rules/realm/sieges.h"
#include "server/rules/state/strength_records.h"
#include "server/rules/umpire/repeated_orders.h"

namespace vedette::rules {
namespace {

/// Returns whether the fact closes an amended battle. No amendment has touched what came before the
/// first such fact.
bool closes_amended_battle(const wire::Fact& fact, const Position& present, int battle) {
  const int number = fact.battle_closed().battle().number();
  return fact.has_battle_closed() &&
         (number == battle || present.closed_battles.find(number)->was_amended);
}

/// Returns whether the fact is the umpire's own correction. An amendment's facts follow the one
/// that bears its reason and have none, so they are left out: the alternative has every result
/// right from the start.
bool is_correction(const wire::Fact& fact) {
  return !fact.reason().empty();
}

bool may_follow_arrival(const wire::Fact& fact) {
  return fact.has_arrived() || fact.has_freed() || fact.has_roll_due() || fact.has_spotted() ||
         (fact.has_town_changed() && !is_correction(fact));
}

AlternativeHistory::UnitFates fates_in(const ClosedBattle& closed, const wire::Result& result,
                                       Side side) {
  AlternativeHistory::UnitFates fates;
  for (const wire::Troops& troops : own_troops(closed.battle, side)) {
    const std::vector<int>& identities = fielded_as(closed, side, troops.formation()).identities;
    for (int index = 0; const int identity : identities) {
      const wire::Unit& unit = troops.units(index++);
      fates[identity].sp_lost = unit.sp() - sp_left(result, side, troops.formation(), unit);
      if (std::string quality = quality_after(result, side, troops.formation(), unit);
          quality != unit.quality()) {
        fates[identity].quality = std::move(quality);
      }
    }
  }
  return fates;
}

/// Returns a closing whose result says only who won, and which formations have not survived in
/// `position`.
wire::BattleClosed closing_in(const Position& position, const ClosedBattle& closed,
                              wire::Outcome winner) {
  wire::BattleClosed closing;
  *closing.mutable_battle() = closed.battle;
  wire::Result& result = *closing.mutable_result();
  result.set_winner(winner);
  for (const Side party : parties_in_order(closed.battle)) {
    for (wire::Strength& strength : strengths_of(closed.battle, party)) {
      if (const Side side = strength.side();
          find_numbered(position.armies[side],
                        fielded_as(closed, side, strength.formation()).number) == nullptr) {
        strength.set_sp(0);
        *result.add_remaining() = strength;
      }
    }
  }
  return closing;
}

}  // namespace

AlternativeHistory::AlternativeHistory(const Game& history, const wire::Result& result)
    : battle_(result.battle()), game_(history.after(0)) {
  const Position& present = history.position();
  Game real = history.after(0);
  bool has_branched = false;
  for (const std::size_t index : history.live_events()) {
    const journal::Event event = history.event(index);
    const wire::Fact& fact = event.fact();
    if (!has_branched && closes_amended_battle(fact, present, battle_)) {
      game_ = real.without_history();
      has_branched = true;
    }
    if (has_branched) {
      follow(real, event);
      if (const ClosedBattle* closed =
              present.closed_battles.find(fact.battle_closed().battle().number());
          closed != nullptr && !is_fixture(closed->battle)) {
        follow_battle(real, *closed, closed->battle.number() == battle_ ? result : closed->result);
      }
    }
    real.apply(event);
    if (has_branched && fact.has_troops_set() &&
        (is_correction(fact) || fact.troops_set().in_play())) {
      repeat_addition(context_, real.position(), fact.troops_set());
    }
  }
  follow_turn(real, {});
  lift_sieges(context_);
}

void AlternativeHistory::divert(const wire::AftermathRevised::Diversion& diversion) {
  const Side side = diversion.formation().side();
  const Formation* formation = find_numbered(context_.army(side), diversion.formation().number());
  if (formation == nullptr || formation->area() != diversion.wanted()) {
    return;
  }
  if (diversion.area() == wire::NO_AREA) {
    destroy(context_, {}, side, troops_of(*formation), false);
  } else {
    enter(side, formation->number(), diversion.area());
  }
}

void AlternativeHistory::follow(const Game& real, const journal::Event& event) {
  const wire::Fact& fact = event.fact();
  follow_turn(real, fact);
  if (fact.has_card_turned() || fact.has_rule_changed()) {
    context_.emit(fact);
  } else if (fact.has_treaty()) {
    enact_treaty(context_, fact.treaty());
  } else if (fact.has_knocked_out()) {
    follow_knockout(fact.knocked_out());
  } else if (const wire::TownChanged& news = fact.town_changed(); news.is_learned()) {
    // What a side found out for itself stands, if it is still true.
    if (town_owner(context_, news.area()) == news.owner()) {
      context_.emit(fact);
    }
  } else if (fact.has_aftermath_revised()) {
    for (const auto& diversion : fact.aftermath_revised().diversions()) {
      divert(diversion);
    }
  } else if (const wire::Moved& moved = fact.moved();
             fact.has_moved() && moved.cause() != wire::Moved::RULING) {
    // A battle's aftermath is played afresh.
    if (event.aftermath_of() == 0) {
      enter(moved.side(),
            find_formation(real.position().armies[moved.side()], moved.formation())->number(),
            moved.to());
    }
  } else {
    realm_.follow(real.position(), fact);
    repeat_order(context_, real.position(), fact);
    if (is_correction(fact)) {
      for (const int identity : repeat_correction(context_, real.position(), fact)) {
        overruled_.emplace(fact.troops_set().side(), identity);
      }
    }
  }
  share_town_news(context_);
  lift_sieges(context_);
}

void AlternativeHistory::follow_knockout(const wire::KnockedOut& knockout) {
  const Side side = knockout.side();
  if (!knockout.returns() && !is_out(position().table, side) &&
      (knockout.cause() == wire::KnockedOut::RESIGNATION || is_broken(context_, side))) {
    knock_out(context_, side, knockout.cause());
  }
}

void AlternativeHistory::follow_turn(const Game& real, const wire::Fact& fact) {
  // The real game passes over a turn in which it has nothing to do.
  if (fact.has_turn_began() || (fact.has_card_turned() && !position().table.has_turn())) {
    if (const std::optional<wire::Turn> turn =
            fact.has_turn_began() ? fact.turn_began() : turn_due(game_.board(), position())) {
      context_.emit(facts::turn_began(*turn));
      is_turn_beginning_ = true;
    }
  }
  if (const wire::Arrived& arrived = fact.arrived();
      fact.has_arrived() && !is_out(position().table, arrived.side())) {
    const wire::Army& army = context_.army(arrived.side());
    bring_on(context_, arrived.side(),
             Formation{*find_by(army.awaited(), &Formation::name, arrived.formation())},
             arrived.area());
  }
  if (is_turn_beginning_ && !fact.has_turn_began() && !may_follow_arrival(fact)) {
    is_turn_beginning_ = false;
    play_start_of_turn(context_, real.position());
  }
}

void AlternativeHistory::follow_battle(const Game& real, const ClosedBattle& closed,
                                       const wire::Result& result) {
  if (closed.battle.number() == battle_) {
    overruled_.clear();
  }
  for (const ClosedBattle::Fielded& fielded : closed.fielded) {
    const Area area = find_troops(closed.battle, fielded.side, fielded.formation)->area();
    if (const Formation* formation = find_numbered(context_.army(fielded.side), fielded.number);
        formation != nullptr && formation->area() != area) {
      enter(fielded.side, fielded.number, area);
    }
  }
  for (const Side side : sides_in(closed.battle)) {
    take_losses(side, fates_in(closed, result, side));
  }
  if (result.winner() == win_for(closed.battle.attacker())) {
    follow_aftermath(real, closed, result.winner());
  }
}

/// Plays the retreat on a copy of the real game, whose other formations and battles were then in
/// the way.
void AlternativeHistory::follow_aftermath(const Game& real, const ClosedBattle& closed,
                                          wire::Outcome winner) {
  Game copy = real.without_history();
  RuleContext context{
      copy, chance_, [&](journal::Event&& event) {
        const wire::Fact& fact = event.fact();
        if (const wire::Moved& moved = fact.moved(); fact.has_moved()) {
          enter(moved.side(), fielded_as(closed, moved.side(), moved.formation()).number,
                moved.to());
        } else if (const wire::Destroyed& lost = fact.destroyed(); fact.has_destroyed()) {
          lose_trapped(closed, fielded_as(closed, lost.side(), lost.formation()));
        }
      }};
  context.emit(facts::battle_closed(closing_in(position(), closed, winner)));
  yield_ground(context, closed.battle);
}

void AlternativeHistory::lose_trapped(const ClosedBattle& closed,
                                      const ClosedBattle::Fielded& trapped) {
  destroy(context_, {}, trapped.side,
          troops_of(*find_numbered(context_.army(trapped.side), trapped.number)), true);
  // Some of its units may be in another formation here.
  UnitFates fates;
  for (const int identity : trapped.identities) {
    fates[identity].sp_lost = limits::kUnitSp;
  }
  take_losses(trapped.side, fates);
  if (closed.battle.number() == battle_) {
    wire::AftermathRevised::Counter& counter = *trapped_.Add();
    counter.set_side(trapped.side);
    counter.set_number(trapped.number);
  }
}

void AlternativeHistory::take_losses(Side side, const UnitFates& fates) {
  const UnitRegister& unit_register = position().registers[side];
  std::map<int, wire::Troops> weakened;
  for (const auto& [identity, fate] : fates) {
    const std::optional<UnitRegister::UnitLocation> where = unit_register.find_unit(identity);
    const Formation* holder = where ? find_numbered(context_.army(side), where->number) : nullptr;
    if (holder == nullptr || (fate.sp_lost == 0 && !fate.quality)) {
      continue;
    }
    wire::Troops& troops = weakened.try_emplace(where->number, troops_of(*holder)).first->second;
    if (wire::Unit* unit = find_by(*troops.mutable_units(), &wire::Unit::name, where->unit)) {
      unit->set_sp(std::max(0, unit->sp() - fate.sp_lost));
      unit->set_quality(fate.quality.value_or(unit->quality()));
    }
  }
  for (auto& [number, troops] : weakened) {
    const Formation& holder = *find_numbered(context_.army(side), number);
    const int lost = sp_of(holder.units()) - sp_of(troops.units());
    erase_by(*troops.mutable_units(), &wire::Unit::sp, 0);
    if (troops.units().empty()) {
      destroy(context_, {}, side, troops, false);
    } else {
      context_.emit(facts::strength_changed(side, troops, wire::StrengthChanged::ATTRITION, lost));
      expect_stragglers(context_, side, holder, lost);
    }
  }
}

void AlternativeHistory::enter(Side side, int number, Area area) {
  if (const Formation* formation = find_numbered(context_.army(side), number)) {
    // A retreat takes a town as a step does, and costs no point.
    relocate(context_, side, *formation, area, wire::Moved::RETREAT);
  }
}

}  // namespace vedette::rules
