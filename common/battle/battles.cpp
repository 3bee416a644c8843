#include "common/battle/battles.h"

#include <algorithm>
#include <tuple>

#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/battle/lineups.h"
#include "common/map/side_names.h"
#include "common/rulebook/numbers.h"

namespace vedette {
namespace {

const wire::Strength* find_strength(const wire::Result& result, Side side,
                                    std::string_view formation, std::string_view unit) {
  for (const wire::Strength& strength : result.remaining()) {
    if (strength.side() == side && strength.formation() == formation && strength.unit() == unit) {
      return &strength;
    }
  }
  return nullptr;
}

wire::Strength strength_of(Side side, const wire::Troops& troops, const wire::Unit& unit) {
  wire::Strength strength;
  strength.set_side(owner_of(troops, side));
  strength.set_formation(troops.formation());
  strength.set_unit(unit.name());
  strength.set_sp(unit.sp());
  return strength;
}

MaybeRefusal check_strength(const Board& board, const Battle& battle,
                            const wire::Strength& strength) {
  if (is_platoon_battle(battle)) {
    return with_untyped_message(
        refuse(Refusal::NOT_ALLOWED,
               R"(A platoon loses items, not SP. Type: result {} lost PLATOON ITEM)",
               battle.number()),
        "A platoon loses items, not SP. Mark each item that it lost.");
  }
  if (auto refusal = check_side(board.setting(), sides_in(battle), strength.side())) {
    return refusal;
  }
  const wire::Troops* troops = find_troops(battle, strength.side(), strength.formation());
  if (troops == nullptr) {
    return refuse(Refusal::IMPOSSIBLE_RESULT, "{} was not in battle {}. {} fielded {}.",
                  quote(strength.formation()), battle.number(), side_label(board, strength.side()),
                  list_of(texts_of(own_troops(battle, strength.side()), &wire::Troops::formation)));
  }
  const wire::Unit* unit = find_by(troops->units(), &wire::Unit::name, strength.unit());
  if (unit == nullptr) {
    return refuse(Refusal::IMPOSSIBLE_RESULT, "{} was not in battle {}. {} fielded {}.",
                  quote(strength.unit()), battle.number(), troops->formation(),
                  list_of(texts_of(troops->units(), &wire::Unit::name)));
  }
  if (strength.sp() < 0 || strength.sp() > unit->sp()) {
    return refuse(Refusal::IMPOSSIBLE_RESULT,
                  "{} fielded {} SP, so it has from 0 to {} left, not {}.", unit->name(),
                  unit->sp(), unit->sp(), strength.sp());
  }
  return strength.has_quality() ? check_name("quality", strength.quality()) : kAllowed;
}

}  // namespace

int hits_in(const google::protobuf::RepeatedField<int>& dice) {
  return static_cast<int>(
      std::count_if(dice.begin(), dice.end(), [](int die) { return die >= kLowestHit; }));
}

const Battle* find_battle(const Battles& battles, int number) {
  return find_by(battles, &Battle::number, number);
}

const Battle* battle_engaging(const Battles& battles, Side side, std::string_view formation) {
  return find_by(
      battles,
      [&](const Battle& battle) {
        return !is_fixture(battle) && find_troops(battle, side, formation) != nullptr;
      },
      true);
}

std::string open_battles_sentence(const Battles& battles) {
  const Strings open =
      texts_of(battles, [](const Battle& battle) { return std::to_string(battle.number()); });
  return open.empty() ? "No battle is open." : fmt::format("Open now: {}.", list_of(open));
}
bool is_locked(const Battles& battles, Area area) {
  return any_of(battles, [area](const Battle& battle) {
    return battle.area() == area ||
           find_by(battle.attackers(), &wire::Troops::area, area) != nullptr ||
           find_by(battle.defenders(), &wire::Troops::area, area) != nullptr;
  });
}

Refusal refuse_locked(const Board& board, Area area) {
  return refuse(Refusal::AREA_LOCKED, "{} is locked until its battle is over.", board.name(area));
}

Refusal refuse_full(const Board& board, Area area) {
  return refuse(Refusal::AREA_FULL, "{} is full: an area holds {} of a side.", board.name(area),
                count_of(board.rules().stack_limit(), "formation"));
}

std::vector<Area> lines_of_retreat(const Board& board, Side side, Area from,
                                   std::span<const Area> attackers) {
  const PerArea<int> from_capital = board.distances(board.capitals(side));
  const auto drawbacks = [&](Area area) {
    const bool exposed =
        any_of(attackers, [&](Area attacker) { return board.adjacent(attacker, area); });
    return std::tuple{exposed, from_capital[area], area};
  };
  std::vector<Area> ways{board.neighbours(from).begin(), board.neighbours(from).end()};
  std::ranges::sort(ways, {}, drawbacks);
  return ways;
}

Battle battle_in(const wire::BattleNews& news) {
  Battle battle;
  battle.set_number(news.battle());
  battle.set_area(news.area());
  battle.set_attacker(news.attacker());
  if (news.has_defender()) {
    battle.set_defender(news.defender());
  }
  *battle.mutable_allies() = news.allies();
  return battle;
}

Battle without_result(Battle battle) {
  battle.clear_offer();
  battle.clear_dispute();
  battle.clear_settlement();
  return battle;
}

bool card_has_ended(const wire::Table& table, const Battle& battle) {
  return table.phase() == wire::Table::BATTLES || table.phase() == wire::Table::ORDERS ||
         table.resting() ||
         (table.phase() == wire::Table::CARDS && battle.card() < table.card_number());
}

bool is_walkover(const wire::Rules& rules, const Battle& battle) {
  const int attackers = sp_of(battle.attackers());
  const int defenders = sp_of(battle.defenders());
  // Once a result has been offered, the battle has been fought on the table.
  return rules.has_walkover() && !is_fixture(battle) && !battle.has_offer() &&
         !battle.has_dispute() && attackers != defenders &&
         std::max(attackers, defenders) / rules.walkover() >= std::min(attackers, defenders);
}

bool is_left_to_dice(const wire::Rules& rules, const Battle& battle) {
  return rules.battles() == wire::Rules::AUTO || is_walkover(rules, battle);
}

bool awaits_result(const Board& board, const wire::Table& table, const Battle& battle) {
  return card_has_ended(table, battle) && !is_left_to_dice(board.rules(), battle) &&
         !battle.has_settlement() && (battle.mustered() || !is_platoon_battle(battle));
}

const wire::Result* defeat_reported_to(Side side, const Battle& battle) {
  const wire::Offer& offer = battle.offer();
  const Side enemy = opponent_in(battle, side);
  return party_of(battle, offer.side()) == enemy && offer.result().winner() == win_for(enemy)
             ? &offer.result()
             : nullptr;
}

std::vector<wire::Strength> strengths_of(const Battle& battle, Side side) {
  std::vector<wire::Strength> units;
  for (const wire::Troops& troops : force_of(battle, side)) {
    for (const wire::Unit& unit : troops.units()) {
      units.push_back(strength_of(party_of(battle, side), troops, unit));
    }
  }
  return units;
}

int exhaustion_point(const Repeated<wire::Troops>& force) {
  return (sp_of(force) + 2) / 3;
}

int sp_left(const wire::Result& result, Side side, std::string_view formation,
            const wire::Unit& unit) {
  const wire::Strength* strength = find_strength(result, side, formation, unit.name());
  return strength == nullptr ? unit.sp() : strength->sp();
}

int sp_left(const wire::Result& result, const wire::Strength& fielded) {
  const wire::Strength* strength =
      find_strength(result, fielded.side(), fielded.formation(), fielded.unit());
  return (strength == nullptr ? fielded : *strength).sp();
}

std::string quality_after(const wire::Result& result, Side side, std::string_view formation,
                          const wire::Unit& unit) {
  const wire::Strength* strength = find_strength(result, side, formation, unit.name());
  return strength != nullptr && strength->has_quality() ? lower_case(tidy(strength->quality()))
                                                        : unit.quality();
}

wire::Troops troops_left(const wire::Result& result, Side side, const wire::Troops& troops) {
  wire::Troops left = troops;
  for (wire::Unit& unit : *left.mutable_units()) {
    unit.set_quality(quality_after(result, owner_of(troops, side), troops.formation(), unit));
    unit.set_sp(sp_left(result, owner_of(troops, side), troops.formation(), unit));
  }
  erase_by(*left.mutable_units(), &wire::Unit::sp, 0);
  return left;
}

int sp_left(const Battle& battle, const wire::Result& result, Side side) {
  int sp = 0;
  for (const wire::Troops& troops : force_of(battle, side)) {
    sp += sp_of(troops_left(result, party_of(battle, side), troops).units());
  }
  return sp;
}

wire::Result merge_results(const Battle& battle, const wire::Result& base,
                           const wire::Result& changes) {
  wire::Result merged;
  merged.set_battle(battle.number());
  merged.set_winner(changes.winner() == wire::UNDECIDED ? base.winner() : changes.winner());
  for (const Side party : parties_in_order(battle)) {
    for (const wire::Troops& troops : force_of(battle, party)) {
      const Side side = owner_of(troops, party);
      for (const wire::Unit& fielded : troops.units()) {
        wire::Unit left = fielded;
        for (const wire::Result* result : {&base, &changes}) {
          left.set_quality(quality_after(*result, side, troops.formation(), left));
          left.set_sp(sp_left(*result, side, troops.formation(), left));
        }
        wire::Strength strength = strength_of(side, troops, left);
        if (left.quality() != fielded.quality() && left.sp() > 0) {
          strength.set_quality(left.quality());
        }
        if (left.sp() != fielded.sp() || strength.has_quality()) {
          *merged.add_remaining() = std::move(strength);
        }
      }
    }
  }
  *merged.mutable_losses() = merge_losses(battle, base, changes);
  return merged;
}

MaybeRefusal check_draft(const Board& board, const Battle& battle, const wire::Result& draft) {
  if (draft.winner() != wire::UNDECIDED && !contains(outcomes_of(battle), draft.winner())) {
    return refuse(Refusal::BAD_REQUEST, "The winner is {} or draw.",
                  join(keywords(board.setting(), parties_in_order(battle)), ", "));
  }
  for (const wire::Loss& loss : draft.losses()) {
    if (auto refusal = check_loss(battle, loss)) {
      return refusal;
    }
  }
  for (const wire::Strength& strength : draft.remaining()) {
    if (auto refusal = check_strength(board, battle, strength)) {
      return refusal;
    }
  }
  return kAllowed;
}

MaybeRefusal check_result(const Board& board, const Battle& battle, const wire::Result& result) {
  const wire::Setting& setting = board.setting();
  const Strings parties = keywords(setting, parties_in_order(battle));
  if (result.winner() == wire::UNDECIDED) {
    return with_untyped_message(
        refuse(Refusal::IMPOSSIBLE_RESULT,
               "The result has no winner. Give one with \"result {} winner {}.", battle.number(),
               is_fixture(battle) ? "PLATOON\", or draw"
                                  : fmt::format("{}\", {} or draw", parties[0], parties[1])),
        "The result has no winner. Choose who won, or a draw.");
  }
  for (const Side side : parties_in_order(battle)) {
    if (sp_left(battle, result, side) > 0) {
      continue;
    }
    if (sp_left(battle, result, opponent_in(battle, side)) == 0) {
      if (result.winner() != wire::DRAW) {
        return refuse(Refusal::IMPOSSIBLE_RESULT,
                      "Both sides are wiped out, so it must be a draw.");
      }
    } else if (result.winner() != win_for(opponent_in(battle, side))) {
      return refuse(Refusal::IMPOSSIBLE_RESULT, "{} wiped out, so the winner must be {}.",
                    side_subject(board, side, "is"), side_name(board, opponent_in(battle, side)));
    }
  }
  return kAllowed;
}

}  // namespace vedette
