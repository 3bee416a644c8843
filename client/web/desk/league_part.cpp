#include "client/web/desk/actions.h"
#include "client/web/desk/parts.h"
#include "common/text/phrases.h"

namespace vedette::web {

Json league_part(const Picture& picture) {
  if (!has_platoons(picture.board)) {
    return nullptr;
  }
  const wire::Table& table = picture.view.table();
  Json standings = Json::array();
  for (const wire::Standing& row : picture.view.standings()) {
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
  if (any_of(picture.view.battles(), std::mem_fn(&Battle::mustered))) {
    files.insert(files.begin(), plain_action("Print the night's sheets", "muster all sheets.html"));
  }
  return {{"files", std::move(files)},
          {"title", is_ladder(picture.board) ? round_phrase(picture.board, table) : "Standings"},
          {"standings", std::move(standings)},
          {"challenges", texts_of(table.league().challenges(), [](const wire::Challenge& open) {
             return fmt::format("{} has challenged {}.", open.challenger(), open.opponent());
           })}};
}

}  // namespace vedette::web
