#include "client/web/api/actions.h"
#include "client/web/api/parts.h"
#include "common/text/phrases/phrases.h"

namespace vedette::web {
namespace {

page::League::Standing standing_message(const Board& board, const wire::Standing& row) {
  page::League::Standing standing;
  standing.set_place(row.place());
  standing.set_platoon(row.platoon());
  standing.set_player(row.player());
  if (is_side(row.side())) {
    standing.set_side(side_message(board, row.side()));
  }
  standing.set_played(row.played());
  standing.set_won(row.won());
  standing.set_drawn(row.drawn());
  standing.set_lost(row.lost());
  standing.set_points(row.points());
  standing.set_is_retired(row.retired());
  return standing;
}

}  // namespace

page::League league_part(const ClientState& state) {
  const wire::Table& table = state.view.table();
  page::League league;
  league.set_title(is_ladder(state.board) ? round_phrase(state.board, table) : "Standings");
  for (const wire::Standing& row : state.view.standings()) {
    *league.add_standings() = standing_message(state.board, row);
  }
  for (const wire::Challenge& challenge : table.league().challenges()) {
    page::League::Challenge& added = *league.add_challenges();
    added.set_challenger(challenge.challenger());
    added.set_opponent(challenge.opponent());
  }
  if (any_of(state.view.battles(), std::mem_fn(&Battle::mustered))) {
    *league.add_downloads() = plain_action("Print the night's sheets", "muster all sheets.html");
  }
  *league.add_downloads() = plain_action("Save the standings", "standings standings.csv");
  *league.add_downloads() = plain_action("Save the results", "results results.csv");
  return league;
}

}  // namespace vedette::web
