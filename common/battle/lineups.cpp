#include "common/battle/lineups.h"

#include "common/battle/battles.h"
#include "common/battle/parties.h"
#include "common/protocol/side_parts.h"

namespace vedette {
namespace {

Refusal refuse_absent(const Battle& battle, std::string_view platoon) {
  return refuse(Refusal::IMPOSSIBLE_RESULT, "{} was not in battle {}, which was {} against {}.",
                quote(platoon), battle.number(),
                list_of(platoons_of(battle, parties_in_order(battle).front())),
                list_of(platoons_of(battle, parties_in_order(battle).back())));
}

MaybeRefusal check_capture(const Battle& battle, const wire::Loss& loss, const Item& item) {
  if (!is_side(side_in(battle, loss.captor()))) {
    return refuse_absent(battle, loss.captor());
  }
  if (party_of(battle, side_in(battle, loss.captor())) ==
      party_of(battle, side_in(battle, loss.platoon()))) {
    return refuse(Refusal::IMPOSSIBLE_RESULT, "{} cannot capture from its own side.",
                  loss.captor());
  }
  if (!is_kit(item)) {
    return refuse(Refusal::IMPOSSIBLE_RESULT, "Only kit can be captured. Report {} as lost.",
                  item.name());
  }
  return kAllowed;
}

}  // namespace

bool is_platoon_battle(const Battle& battle) {
  return battle.has_mustered();
}

bool is_fixture(const Battle& battle) {
  return is_platoon_battle(battle) && battle.area() == wire::NO_AREA;
}

bool is_party_to(const Board& board, const Battle& battle, const wire::Seat& seat) {
  return seat.audience() == wire::UMPIRE || takes_part(battle, side_of(seat.audience())) ||
         (is_ladder(board) && is_side(side_in(battle, seat.platoon())));
}

bool moves_map_only(const Battle& battle) {
  return is_platoon_battle(battle) && !is_fixture(battle) &&
         battle.settlement().means() == wire::Settlement::IMPOSED_DICE;
}

Side side_in(const Battle& battle, std::string_view platoon) {
  for (const Side side : sides_in(battle)) {
    if (find_troops(battle, side, platoon) != nullptr) {
      return side;
    }
  }
  return wire::NO_SIDE;
}

const Battle* battle_of(const Battles& battles, std::string_view platoon) {
  return find_by(
      battles, [&](const Battle& battle) { return is_side(side_in(battle, platoon)); }, true);
}

Strings platoons_of(const Battle& battle, Side side) {
  return texts_of(force_of(battle, side), &wire::Troops::formation);
}

Strings platoons_of(const Battle& battle) {
  Strings names = platoons_of(battle, battle.attacker());
  append(names, platoons_of(battle, defender_of(battle)));
  return names;
}

std::string team_name(const Board& board, const Battle& battle, Side side) {
  if (!is_fixture(battle) || !takes_part(battle, side)) {
    return side_name(board, side);
  }
  const Strings team = platoons_of(battle, side);
  return team.size() == 1 ? team.front() : possessive(team.front()) + " team";
}

wire::Teams teams_of(const Board& board, const Battle& battle) {
  wire::Teams teams;
  for (const Side side : board.armies()) {
    mutable_part_of(teams, side) = team_name(board, battle, side);
  }

  return teams;
}

const Item* find_fielded(const Battle& battle, std::string_view platoon, std::string_view item) {
  const wire::Lineup* lineup = find_by(battle.lineups(), &wire::Lineup::platoon, platoon);
  return lineup == nullptr ? nullptr : find_by(lineup->items(), &Item::name, item);
}

const wire::Loss* find_loss(const wire::Result& result, std::string_view platoon,
                            std::string_view item) {
  return find_by(
      result.losses(),
      [&](const wire::Loss& loss) { return loss.platoon() == platoon && loss.item() == item; },
      true);
}

wire::Loss make_loss(std::string_view platoon, std::string_view item, std::string_view captor) {
  wire::Loss loss;
  loss.set_platoon(std::string{platoon});
  loss.set_item(std::string{item});
  loss.set_captor(std::string{captor});
  return loss;
}

Repeated<wire::Loss> merge_losses(const Battle& battle, const wire::Result& base,
                                  const wire::Result& changes) {
  Repeated<wire::Loss> merged;
  for (const wire::Lineup& lineup : battle.lineups()) {
    for (const Item& item : lineup.items()) {
      const wire::Loss* change = find_loss(changes, lineup.platoon(), item.name());
      const wire::Loss* loss =
          change == nullptr ? find_loss(base, lineup.platoon(), item.name()) : change;
      if (loss != nullptr && !loss->undone()) {
        *merged.Add() = make_loss(lineup.platoon(), item.name(), loss->captor());
      }
    }
  }
  return merged;
}

MaybeRefusal check_loss(const Battle& battle, const wire::Loss& loss) {
  if (!is_platoon_battle(battle)) {
    return with_untyped_message(
        refuse(Refusal::NOT_ALLOWED,
               R"(This campaign has no platoons. Give losses with "result {} sp".)",
               battle.number()),
        "This campaign has no platoons. Give the SP that each unit has left.");
  }
  if (moves_map_only(battle)) {
    return refuse(Refusal::IMPOSSIBLE_RESULT,
                  "Battle {} was settled by the umpire's dice, which touch no roster.",
                  battle.number());
  }
  const wire::Lineup* lineup = find_by(battle.lineups(), &wire::Lineup::platoon, loss.platoon());
  if (lineup == nullptr) {
    return refuse_absent(battle, loss.platoon());
  }
  const Item* item = find_by(lineup->items(), &Item::name, loss.item());
  if (item == nullptr) {
    return refuse(Refusal::IMPOSSIBLE_RESULT,
                  "{} was not fielded in battle {}, so it cannot be lost. {} fielded {}.",
                  quote(loss.item()), battle.number(), loss.platoon(),
                  list_of(texts_of(lineup->items(), &Item::name)));
  }
  return loss.captor().empty() ? kAllowed : check_capture(battle, loss, *item);
}

}  // namespace vedette
