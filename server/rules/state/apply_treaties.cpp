#include "server/rules/state/apply_treaties.h"

#include "common/map/relations.h"
#include "common/rulebook/calendar.h"
#include "common/rulebook/pack.h"
#include "server/rules/state/apply_realm.h"
#include "server/rules/state/apply_sightings.h"

namespace vedette::rules {
namespace {

template <typename Unwanted>
void drop_offers(Position& position, Unwanted is_unwanted) {
  for (const Side side : position.sides) {
    erase_where(*position.armies[side].mutable_offers(), is_unwanted);
  }
}

void disband(wire::Army& army) {
  army.clear_formations();
  army.clear_captures();
  army.clear_dilemmas();
  army.clear_marching();
  army.clear_marching_commands();
  army.set_points(0);
}

/// Each side changes only the towns that it believed to be the side's, and so learns of no others.
void turn_towns_neutral(Position& position, Side side) {
  for (std::size_t town = 0; town < position.town_owners.size(); ++town) {
    if (position.town_owners[town] == side) {
      position.town_owners[town] = wire::NO_SIDE;
      position.towns_held_since[town] = position.table.card_number();
    }
  }
  for (const Side each : position.sides) {
    auto& believed = *position.armies[each].mutable_town_owners();
    std::replace(believed.begin(), believed.end(), int{side}, int{wire::NO_SIDE});
  }
}

}  // namespace

void apply_fact(Position& position, const wire::Proposed& proposed) {
  const wire::Treaty& offer = proposed.offer();
  drop_offers(position, [&offer](const wire::Treaty& earlier) {
    return earlier.side() == offer.side() && earlier.with() == offer.with();
  });
  if (!proposed.has_ended_by()) {
    *position.armies[offer.side()].add_offers() = offer;
    *position.armies[offer.with()].add_offers() = offer;
  }
}

void apply_fact(Position& position, const wire::Treaty& treaty) {
  const auto is_theirs = [&treaty](const wire::Treaty& other) {
    return is_between(other, treaty.side(), treaty.with());
  };
  if (are_allied(position.table, treaty.side(), treaty.with()) &&
      treaty.relation() != wire::ALLIANCE) {
    lose_sight_of(position, treaty.side(), treaty.with());
    lose_sight_of(position, treaty.with(), treaty.side());
  }
  drop_offers(position, is_theirs);
  erase_where(*position.table.mutable_treaties(), is_theirs);
  if (treaty.relation() != wire::WAR || treaty.locked()) {
    *position.table.add_treaties() = treaty;
  }
}

void apply_fact(const Board& board, Position& position, const wire::KnockedOut& knockout) {
  const Side side = knockout.side();
  if (!knockout.returns()) {
    for (const Side watcher = side; const Side ally : allies_of(position.table, side)) {
      lose_sight_of(position, watcher, ally);
    }
    disband(position.armies[side]);
    erase_by(position.rolls_due, &wire::DueRoll::side, side);
    turn_towns_neutral(position, side);
    drop_offers(position, [side](const wire::Treaty& offer) {
      return offer.side() == side || offer.with() == side;
    });
    for (const Side rival : rivals_of(position.sides, side)) {
      erase_where(*position.armies[rival].mutable_sightings(),
                  [=](const wire::Sighting& seen) { return side_sighted(rival, seen) == side; });
    }
    erase_where(position.in_sight,
                [side](const wire::Sighting& seen) { return seen.in_sight().side() == side; });
  }
  position.cards_set_aside[side] = card_dealt_to(position.table, side);
  const wire::Table before = position.table;
  record_knockout(position.table, knockout);
  keep_rounds_of_turn(board.setting(), before, position.table);
  forget_others_sieges(board, position);
}

}  // namespace vedette::rules
