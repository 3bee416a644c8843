#include "client/seat/text/league_tables.h"

#include <array>
#include <map>

#include "common/base/clock.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/reports/log_queries.h"

namespace vedette::client {
namespace {

/// The reports that say how one game went, and the round that it was in.
struct PlayedGame {
  int round = 0;
  const wire::Report* closing = nullptr;
  const wire::Result* result = nullptr;
};

std::string winner_cell(const Board& board, const Battle& battle, wire::Outcome winner) {
  if (winner == wire::UNDECIDED) {
    return "void";
  }
  return winner == wire::DRAW ? "draw" : team_name(board, battle, winner_of(winner));
}

std::string losses_cell(const Battle& battle, const wire::Result& result, Side side) {
  Strings items;
  for (const wire::Loss& loss : result.losses()) {
    if (side_in(battle, loss.platoon()) == side) {
      items.push_back(loss.item() + (loss.captor().empty() ? "" : " (captured)"));
    }
  }
  return join(items, ", ");
}

}  // namespace

std::vector<Strings> standings_table(const Board& board,
                                     const Repeated<wire::Standing>& standings) {
  std::vector<Strings> rows{{"Place", "Platoon", "Team", "Played", "Won", "Drawn", "Lost", "Byes",
                             "Points", "Sackings", "Retired", "Player"}};
  for (const wire::Standing& row : standings) {
    Strings& cells = rows.emplace_back(
        Strings{std::to_string(row.place()), row.platoon(),
                is_side(row.side()) ? side_label(board, row.side()) : row.team()});
    append(cells, texts_of(std::array{row.played(), row.won(), row.drawn(), row.lost(), row.byes(),
                                      row.points(), row.sackings()},
                           [](int count) { return std::to_string(count); }));
    cells.emplace_back(row.retired() ? "yes" : "no");
    cells.push_back(row.player());
  }
  return rows;
}

std::vector<Strings> results_table(const Board& board, std::span<const wire::Report> log) {
  std::map<int, PlayedGame> games;
  for (int round = 0; const wire::Report* report : live_reports(log)) {
    const wire::Fact& fact = report->fact();
    if (fact.has_round_paired()) {
      round = fact.round_paired().round();
    } else if (fact.has_fixture_made()) {
      games[fact.fixture_made().number()].round = round;
    } else if (fact.has_battle_closed()) {
      PlayedGame& game = games[fact.battle_closed().battle().number()];
      game = {game.round, report, &fact.battle_closed().result()};
    } else if (fact.has_amended()) {
      games[fact.amended().result().battle()].result = &fact.amended().result();
    }
  }
  std::vector<Strings> rows{
      {"Battle", "Round", "Reported", "First", "Second", "Winner", "First lost", "Second lost"}};
  for (const auto& [number, game] : games) {
    if (game.closing == nullptr) {
      continue;
    }
    const Battle& battle = game.closing->fact().battle_closed().battle();
    const Side first = battle.attacker();
    rows.push_back({std::to_string(number), game.round == 0 ? "" : std::to_string(game.round),
                    local_text(from_seconds(game.closing->time())),
                    list_of(platoons_of(battle, first)),
                    list_of(platoons_of(battle, defender_of(battle))),
                    winner_cell(board, battle, game.result->winner()),
                    losses_cell(battle, *game.result, first),
                    losses_cell(battle, *game.result, defender_of(battle))});
  }
  return rows;
}

}  // namespace vedette::client
