#include "server/rules/state/position.h"

#include <algorithm>
#include <optional>

#include "common/base/failure.h"
#include "common/map/relations.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "server/rules/state/army_changes.h"

namespace vedette::rules {

namespace {

/// Everyone knows which towns the neutrals defend, though not with what.
Repeated<wire::Sighting> neutral_garrisons(const Board& board) {
  Repeated<wire::Sighting> sightings;
  for (const wire::Town& town : board.towns()) {
    if (town.defended()) {
      wire::Sighting& sighting = *sightings.Add();
      sighting.set_area(town.area());
      sighting.set_side(wire::NEUTRAL);
    }
  }
  sort_by_area(sightings);
  return sightings;
}

}  // namespace

Position opening_position(const Board& board) {
  Position position;
  position.sides = board.armies();
  *position.table.mutable_treaties() = board.setting().treaties();
  if (board.has_third_parties()) {
    position.known_battles.emplace();
  }
  position.table.set_pack(1);
  if (is_ladder(board)) {
    position.table.mutable_league();
  }
  for (const wire::Town& town : board.towns()) {
    position.town_owners.push_back(town.owner());
    position.towns_held_since.push_back(0);
  }
  for (const Side side : position.sides) {
    position.armies[side].set_side(side);
    position.armies[side].mutable_town_owners()->Add(position.town_owners.begin(),
                                                     position.town_owners.end());
  }
  for (const Side side : board.sides()) {
    *position.armies[side].mutable_sightings() = neutral_garrisons(board);
  }
  return position;
}

Side rival_at(const Position& position, Side side, Area area) {
  for (const Side other : position.sides) {
    if (other != side && count_at(position.armies[other], area) > 0) {
      return other;
    }
  }
  return wire::NO_SIDE;
}

Side enemy_at(const Position& position, Side side, Area area) {
  const Side rival = rival_at(position, side, area);
  return are_hostile(position.table, side, rival) ? rival : wire::NO_SIDE;
}

bool concerns(const Board& board, const Position& position, const wire::Siege& siege, Side side) {
  return any_of(
      std::array{siege.besieger(), position.town_owners.at(board.index_of_town(siege.town()))},
      [&](Side party) { return party == side || are_allied(position.table, side, party); });
}

std::set<int> engaged_formations(const Position& position, Side side) {
  std::set<int> engaged;
  for (const Formation& formation : position.armies[side].formations()) {
    if (formation.status() == Formation::ENGAGED) {
      engaged.insert(formation.number());
    }
  }
  return engaged;
}

const Career* find_career(const Position& position, std::string_view name) {
  return find_by(position.careers, &Career::name, name);
}

const Platoon& platoon_in(const Position& position, std::string_view name) {
  const Career* career = find_career(position, name);
  ensure(career != nullptr, "a platoon that is named exists");
  return *find_by(is_side(career->side) ? position.armies[career->side].platoons()
                                        : position.table.league().platoons(),
                  &Platoon::name, name);
}

int rounds_completed(const Position& position) {
  std::optional<int> fewest;
  for (const Career& career : position.careers) {
    if (!career.retired) {
      const int rounds = games_played(career) + career.byes + career.rounds_missed;
      fewest = std::min(fewest.value_or(rounds), rounds);
    }
  }
  return fewest.value_or(0);
}

int rounds_played(const Position& position) {
  return std::max(position.table.league().round(), rounds_completed(position));
}

}  // namespace vedette::rules
