#include "server/rules/state/standings.h"

#include <algorithm>
#include <map>
#include <string>
#include <tuple>

#include "common/base/words.h"
#include "common/platoon/platoons.h"
#include "common/protocol/sides.h"
#include "common/rulebook/house_rules.h"

namespace vedette::rules {
namespace {
/// The standings by platoon name, before they are sorted.
using Rows = std::map<std::string, wire::Standing, std::less<>>;

int points_for(const StandingsPoints& points, const GameTally& tally) {
  return tally.won * points.win + tally.drawn * points.draw + tally.lost * points.loss;
}

Rows rows_of(const StandingsPoints& points, const Position& position) {
  Rows rows;
  for (const Career& career : position.careers) {
    wire::Standing& row = rows[career.name];
    row.set_platoon(career.name);
    row.set_side(career.side);
    row.set_byes(career.byes);
    row.set_retired(career.retired);
    row.set_points(career.byes * points.bye);
    if (const std::string& team = team_of(career); !team.empty()) {
      row.set_team(team);
    }
    if (const wire::Enlistment& enlistment = enlistment_of(career); enlistment.has_player()) {
      row.set_player(enlistment.player());
    }
  }
  for (const Platoon& platoon : position.table.league().platoons()) {
    rows.at(platoon.name()).set_sackings(platoon.sackings());
  }
  for (const auto& [name, games] : position.closed_battles.games()) {
    wire::Standing& row = rows.at(name);
    for (const auto& [opponents, tally] : games) {
      row.set_won(row.won() + tally.won);
      row.set_drawn(row.drawn() + tally.drawn);
      row.set_lost(row.lost() + tally.lost);
      row.set_points(row.points() + points_for(points, tally));
    }
    row.set_played(row.won() + row.drawn() + row.lost());
  }
  return rows;
}
}  // namespace

Repeated<wire::Standing> standings_of(const wire::Rules& rules, const Position& position) {
  Repeated<wire::Standing> standings;
  if (position.careers.empty()) {
    return standings;
  }
  const StandingsPoints points = standings_points(rules);
  const Rows rows = rows_of(points, position);
  std::map<std::string, int> head_to_head;
  for (const auto& [name, games] : position.closed_battles.games()) {
    const auto is_level = [&rows, own = rows.at(name).points()](const std::string& other) {
      return rows.at(other).points() == own;
    };
    int& total = head_to_head[name];
    for (const auto& [opponents, tally] : games) {
      total += any_of(opponents, is_level) ? points_for(points, tally) : 0;
    }
  }
  const auto rank = [&](const std::string& name) {
    return std::tuple{-rows.at(name).points(), -head_to_head[name], rows.at(name).sackings()};
  };

  Strings names = texts_of(position.careers, &Career::name);
  std::ranges::stable_sort(names, {}, rank);
  for (const std::string& name : names) {
    const bool shares = !standings.empty() && rank(standings.rbegin()->platoon()) == rank(name);
    const int place = shares ? standings.rbegin()->place() : standings.size() + 1;
    (*standings.Add() = rows.at(name)).set_place(place);
  }
  return standings;
}

}  // namespace vedette::rules
