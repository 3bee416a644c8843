#include "server/rules/state/standings.h"

#include <algorithm>
#include <map>
#include <string>
#include <tuple>

#include "common/base/words.h"
#include "common/battle/battles.h"
#include "common/battle/parties.h"
#include "common/platoon/platoons.h"
#include "common/protocol/sides.h"
#include "common/rulebook/house_rules.h"

namespace vedette::rules {
namespace {
/// The standings by platoon name, before they are sorted.
using Rows = std::map<std::string, wire::Standing, std::less<>>;

using Fortune = wire::Engagement::Fortune;

int points_for(const StandingsPoints& points, Fortune fortune) {
  if (fortune == wire::Engagement::DREW) {
    return points.draw;
  }
  return fortune == wire::Engagement::WON ? points.win : points.loss;
}

/// Calls `count(platoon, opponents, fortune)` for each platoon in each game that counts.
template <typename Count>
void for_each_result(const Position& position, Count count) {
  for (const ClosedBattle& closed : position.closed_battles) {
    if (closed.result.winner() == wire::UNDECIDED) {
      continue;
    }
    for (const wire::Lineup& lineup : closed.battle.lineups()) {
      count(lineup.platoon(), force_of(closed.battle, opponent_in(closed.battle, lineup.side())),
            fortune_of(closed.result.winner(), party_of(closed.battle, lineup.side())));
    }
  }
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
  for_each_result(position,
                  [&](const std::string& name, const auto& /*opponents*/, Fortune fortune) {
                    wire::Standing& row = rows.at(name);
                    row.set_played(row.played() + 1);
                    row.set_won(row.won() + (fortune == wire::Engagement::WON ? 1 : 0));
                    row.set_drawn(row.drawn() + (fortune == wire::Engagement::DREW ? 1 : 0));
                    row.set_lost(row.lost() + (fortune == wire::Engagement::LOST ? 1 : 0));
                    row.set_points(row.points() + points_for(points, fortune));
                  });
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
  for_each_result(position, [&](const std::string& name, const Repeated<wire::Troops>& opponents,
                                Fortune fortune) {
    const auto is_level = [&](const wire::Troops& other) {
      return rows.at(other.formation()).points() == rows.at(name).points();
    };
    head_to_head[name] += any_of(opponents, is_level) ? points_for(points, fortune) : 0;
  });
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
