#include "client/web/api/actions.h"
#include "client/web/api/parts.h"
#include "common/text/phrases/phrases.h"

namespace vedette::web {

Json league_part(const ClientState& state) {
  if (!has_platoons(state.board)) {
    return nullptr;
  }
  const wire::Table& table = state.view.table();
  Json standings = Json::array();
  for (const wire::Standing& row : state.view.standings()) {
    standings.push_back({{"place", row.place()},
                         {"platoon", row.platoon()},
                         {"player", row.player()},
                         {"side", is_side(row.side()) ? keyword(row.side()) : ""},
                         {"played", row.played()},
                         {"won", row.won()},
                         {"drawn", row.drawn()},
                         {"lost", row.lost()},
                         {"points", row.points()},
                         {"isRetired", row.retired()}});
  }
  Json files = Json::array({plain_action("Save the standings", "standings standings.csv"),
                            plain_action("Save the results", "results results.csv")});
  if (any_of(state.view.battles(), std::mem_fn(&Battle::mustered))) {
    files.insert(files.begin(), plain_action("Print the night's sheets", "muster all sheets.html"));
  }
  return {{"files", std::move(files)},
          {"title", is_ladder(state.board) ? round_phrase(state.board, table) : "Standings"},
          {"standings", std::move(standings)},
          {"challenges", texts_of(table.league().challenges(), [](const wire::Challenge& open) {
             return fmt::format("{} has challenged {}.", open.challenger(), open.opponent());
           })}};
}

}  // namespace vedette::web
