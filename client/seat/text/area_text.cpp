#include "client/seat/text/area_text.h"

#include <fmt/format.h>

#include "common/battle/battles.h"
#include "common/battle/parties.h"
#include "common/orders/view_queries.h"
#include "common/text/phrases/phrases.h"

namespace vedette::client {

std::string terrain_phrase(const Board& board, Area area) {
  return fmt::format("{}{}", board.terrain_name(area), board.passable(area) ? "" : ", impassable");
}

std::vector<AreaNote> enemy_troops_notes(const Board& board, const wire::View& view) {
  std::vector<AreaNote> notes;
  for (const Battle& battle : view.battles()) {
    for (const Side side : sides_in(battle)) {
      if (is_side(known_army(view, side).side())) {
        continue;
      }
      for (const wire::Troops& troops : own_troops(battle, side)) {
        notes.push_back(
            {troops.area(), fmt::format("In battle {}: {}", battle.number(),
                                        owned_phrase(board, side, troops_phrase(troops)))});
      }
    }
  }
  return notes;
}

std::string sighting_note(const wire::Sighting& sighting, const wire::Table& table) {
  return fmt::format("Sighted {}: {}", age_phrase(sighting, table), sighting_phrase(sighting));
}

}  // namespace vedette::client
