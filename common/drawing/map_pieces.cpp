#include "common/drawing/map_pieces.h"

#include <algorithm>
#include <functional>
#include <map>
#include <string_view>

#include <fmt/format.h>

#include "common/army/forces.h"
#include "common/battle/battles.h"
#include "common/drawing/homelands_svg.h"
#include "common/drawing/paths.h"
#include "common/formats/html.h"
#include "common/orders/view_queries.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/text/descriptions/map_text.h"
#include "common/text/phrases/phrases.h"

namespace vedette {
namespace {
/// Puts a drawing in an area, with a tooltip. labels.ts writes `label` beside it, if there is room.
Html piece(const Board& board, Area area, std::string_view classes, std::string_view tip,
           const Html& svg, std::string_view label = "") {
  return markup(R"svg(<g class="{}" transform="translate({})"{}>{}{}</g>)svg", classes,
                centre_of(board, area),
                label.empty() ? Html{} : markup(R"( data-label="{}")", label),
                text_element("title", tip), svg);
}

/// Red's things are round and Black's square, for those who cannot tell the colours apart.
Html token_shape(Side side, int x, int y, int width, int height) {
  return markup(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}"/>)", x, y, width, height,
                side == wire::BLACK ? 0 : 8);
}

Html counter(Side side, std::string_view caption, std::string_view figure, bool stacked) {
  return markup(R"({}{}<text y="-10" class="tag">{}</text><text y="3">{}</text>)",
                stacked ? token_shape(side, -12, -21, 30, 25) : Html{},
                token_shape(side, -15, -18, 30, 25), caption, figure);
}

Html town_piece(const Board& board, const wire::Town& town, Side owner) {
  return piece(
      board, town.area(),
      fmt::format("town {}{}",
                  colour_classes(board, owner, owner == town.owner() ? town.command() : ""),
                  town.capital() ? " capital" : ""),
      fmt::format("{}, {}", town.name(), keyword(owner)),
      town.capital()
          ? token_shape(owner, -8, 2, 16, 16) + markup(R"(<use href="#capital" y="10.500"/>)")
          : token_shape(owner, -5, 5, 10, 10),
      town.name());
}

Html stack_piece(const Board& board, const wire::Army& army,
                 const std::vector<const Formation*>& stack) {
  int sp = 0;
  Strings tips;
  for (const Formation* formation : stack) {
    sp += sp_of(formation->units());
    tips.push_back(fmt::format("{}, {} SP", formation->name(), sp_of(formation->units())));
  }
  const Formation& top = **std::ranges::min_element(stack, {}, std::mem_fn(&Formation::garrison));
  const bool stacked = stack.size() > 1;
  std::string label = stacked ? fmt::format("{} +{}", top.name(), stack.size() - 1) : top.name();
  // A garrison's town is already named.
  if (top.garrison() && board.town_at(top.area()) != nullptr) {
    label.clear();
  }
  return piece(board, top.area(),
               fmt::format("counter {}{}", colour_classes(board, army.side(), top.command()),
                           top.garrison() ? " garrison" : ""),
               join(tips, "; "),
               counter(army.side(), formation_tag(army, top) + (stacked ? "+" : ""),
                       std::to_string(sp), stacked),
               label);
}

/// Says how old a sighting is. If the view has no table, it gives the card that the sighting dates
/// from.
std::string sighting_age(const wire::Sighting& sighting, const wire::View& view) {
  const int age = view.table().card_number() - sighting.card();
  if (!view.has_table()) {
    return fmt::format("#{}", sighting.card());
  }
  return age == 0 ? "now" : fmt::format("{} ago", age);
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
    pieces.push_back(town_piece(board, town, known_owner(board, view, town)));
  }
  for (const wire::Sighting& sighting : known_sightings(view)) {
    pieces.push_back(piece(
        board, sighting.area(), fmt::format("sighting {}", keyword(enemy_of(view.army().side()))),
        fmt::format("Sighted on card {}: {}", sighting.card(), sighting_phrase(sighting)),
        counter(enemy_of(view.army().side()), sighting_age(sighting, view),
                sighting_figure(sighting), false)));
  }
  for (const wire::Army* army : known_armies(view)) {
    std::map<Area, std::vector<const Formation*>> stacks;
    for (const Formation& formation : army->formations()) {
      stacks[formation.area()].push_back(&formation);
    }
    for (const auto& [area, stack] : stacks) {
      pieces.push_back(stack_piece(board, *army, stack));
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

}  // namespace vedette
