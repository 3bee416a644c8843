#include "server/publish/map_pieces.h"

#include <map>
#include <string_view>

#include <fmt/format.h>

#include "common/army/forces.h"
#include "common/battle/battles.h"
#include "common/orders/knowledge.h"
#include "common/terms/repeated.h"
#include "common/terms/sides.h"
#include "common/text/html.h"
#include "common/text/phrases.h"
#include "server/publish/map_svg.h"

namespace vedette::publish {
namespace {
Html piece(const Board& board, Area area, std::string_view classes, std::string_view tip,
           const Html& svg) {
  return markup(R"svg(<g class="{}" transform="translate({})">{}{}</g>)svg", classes,
                centre_of(board, area), text_element("title", tip), svg);
}

Html counter(std::string_view figure, bool stacked) {
  return markup(
      R"({}<rect x="-13" y="-16" width="26" height="20" rx="3"/><text y="-1">{}</text>)",
      stacked ? markup(R"(<rect x="-9" y="-19" width="26" height="20" rx="3"/>)") : Html{}, figure);
}

Html battle_mark(const Board& board, const Battle& battle) {
  return piece(
      board, battle.area(), "battle", fmt::format("Battle {}", battle.number()),
      markup(
          R"(<circle r="21"/><circle cx="15" cy="-17" r="8" class="badge"/><text x="15" y="-13.500">{}</text>)",
          battle.number()));
}

std::string sighting_figure(const wire::Sighting& sighting) {
  if (sighting.has_troops()) {
    return fmt::format("{}?", sp_of(sighting.troops().formations()));
  }
  return sighting.has_sp() ? fmt::format("{}?", sighting.sp()) : "?";
}
}  // namespace

std::vector<Html> pieces_of(const Board& board, const wire::View& view) {
  std::vector<Html> pieces;
  for (const wire::Town& town : board.towns()) {
    const std::string_view owner = keyword(known_owner(board, view, town));
    pieces.push_back(piece(board, town.area(), fmt::format("town {}", owner),
                           fmt::format("{}, {}", town.name(), owner),
                           town.capital() ? markup(R"(<use href="#capital" y="4"/>)")
                                          : markup(R"(<use href="#town" y="7"/>)")));
  }
  for (const wire::Sighting& sighting : known_sightings(view)) {
    pieces.push_back(piece(
        board, sighting.area(), fmt::format("sighting {}", keyword(enemy_of(view.army().side()))),
        fmt::format("Sighted on card {}: {}", sighting.card(), sighting_phrase(sighting)),
        counter(sighting_figure(sighting), false)));
  }
  for (const wire::Army* army : known_armies(view)) {
    std::map<Area, Repeated<wire::Troops>> stacks;
    for (const Formation& formation : army->formations()) {
      *stacks[formation.area()].Add() = troops_of(formation);
    }
    for (const auto& [area, stack] : stacks) {
      pieces.push_back(piece(board, area, fmt::format("counter {}", keyword(army->side())),
                             join(texts_of(stack,
                                           [](const wire::Troops& troops) {
                                             return fmt::format("{}, {} SP", troops.formation(),
                                                                sp_of(troops.units()));
                                           }),
                                  "; "),
                             counter(std::to_string(sp_of(stack)), stack.size() > 1)));
    }
  }
  for (const Battle& battle : view.battles()) {
    if (battle.area() != wire::NO_AREA) {
      pieces.push_back(battle_mark(board, battle));
    }
  }
  return pieces;
}

Html trace_of(const Board& board, const wire::Fact& fact) {
  if (const Battle& battle = fact.battle_closed().battle(); battle.area() != wire::NO_AREA) {
    return battle_mark(board, battle);
  }
  const wire::Moved& moved = fact.moved();
  if (!fact.has_moved() || moved.cause() == wire::Moved::DEPLOYMENT) {
    return {};
  }
  return markup(R"(<path class="move {}" d="M{}L{}"/>)", keyword(moved.side()),
                centre_of(board, moved.from()), centre_of(board, moved.to()));
}

}  // namespace vedette::publish
