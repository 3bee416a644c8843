#include "common/drawing/map_pieces.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <set>
#include <string_view>

#include <fmt/format.h>

#include "common/army/forces.h"
#include "common/army/supply.h"
#include "common/battle/battles.h"
#include "common/battle/parties.h"
#include "common/drawing/counters.h"
#include "common/drawing/homelands_svg.h"
#include "common/drawing/masses.h"
#include "common/drawing/paths.h"
#include "common/orders/view_queries.h"
#include "common/protocol/repeated.h"
#include "common/reports/log_queries.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/realm_text.h"
#include "common/text/phrases/short_names.h"

namespace vedette {
namespace {

/// A formation whose place the view knows, because it is its own, is met in battle, or has no
/// fog to hide it.
struct KnownFormation {
  Side side;
  std::string_view name;
  std::string_view command;
  const Repeated<wire::Unit>* units;
  Area area;
  bool is_garrison;
  const Tags* tags;
  std::string short_name{};
};

using Stack = std::vector<KnownFormation>;

Stack formations_of(const wire::View& view, Side side) {
  Stack known;
  const wire::Army& army = known_army(view, side);
  for (const Formation& one : army.formations()) {
    known.push_back(
        {side, one.name(), one.command(), &one.units(), one.area(), one.garrison(), &one.tags()});
  }
  const auto add = [&known, side](const wire::Troops& one) {
    known.push_back({side, one.formation(), one.command(), &one.units(), one.area(), one.garrison(),
                     &one.tags()});
  };
  for (const Battle& battle : view.battles()) {
    for (const wire::Troops& one : force_of(battle, side)) {
      if (!is_side(army.side()) && battle.area() != wire::NO_AREA &&
          owner_of(one, party_of(battle, side)) == side) {
        add(one);
      }
    }
  }
  for (const wire::Sighting& sighting : known_sightings(view)) {
    for (const wire::Troops& one : sighting.troops().formations()) {
      if (is_current(sighting) && sighting.in_sight().side() == side &&
          find_by(known, &KnownFormation::name, one.formation()) == nullptr) {
        add(one);
      }
    }
  }
  const Strings names =
      short_names(texts_of(known, [](const KnownFormation& one) { return std::string{one.name}; }));
  for (std::size_t index = 0; index < known.size(); ++index) {
    known[index].short_name = names[index];
  }
  return known;
}

int sp_in(const Stack& stack) {
  int sp = 0;
  for (const KnownFormation& formation : stack) {
    sp += sp_of(*formation.units);
  }
  return sp;
}

/// Puts a drawing in an area, with a tooltip. `attributes` are for the scripts.
Html piece(const Board& board, Area area, std::string_view classes, std::string_view tip,
           const Html& svg, const Html& attributes = {}) {
  return markup(R"svg(<g class="{}" transform="translate({})"{}>{}{}</g>)svg", classes,
                centre_of(board, area), attributes, text_element("title", tip), svg);
}

/// Marks a piece that has tags. Their words are in its tooltip and in the inspector.
Html tag_mark(bool has_tags, Point at) {
  return has_tags ? markup(R"(<path class="tag" d="M{} {}l3 3-3 3-3-3z"/>)", at.x, at.y) : Html{};
}

/// Draws a ring of walls, and round it the lines of any besiegers.
Html walls_svg(const Board& board, const wire::View& view, const wire::Town& town) {
  const wire::Siege* siege = known_siege(view, town.area());
  return (town.has_walls() ? markup(R"(<circle class="rampart" r="11"/>)") : Html{}) +
         (siege == nullptr ? Html{}
                           : markup(R"(<circle class="siege {}" r="16"/>)",
                                    colour_word(board.setting(), siege->besieger())));
}

/// A town that has a counter on it moves down, so that both can be seen.
Html town_piece(const Board& board, const wire::View& view, const wire::Town& town, int garrison_sp,
                bool is_covered) {
  const Side owner = known_owner(board, view, town);
  const Tags tags = known_tags(view, town);
  return piece(
      board, town.area(),
      fmt::format("town {}{}", colour_classes(board, owner, known_holder(board, view, town)),
                  town.capital() ? " capital" : ""),
      fmt::format("{}{}, {}{}", town.name(), tags_phrase(tags),
                  is_side(owner) ? "held by " + side_name(board, owner) : "neutral",
                  garrison_sp > 0 ? fmt::format(", with a garrison of {} SP", garrison_sp) : ""),
      markup(R"svg(<g{}>{}</g>)svg",
             is_covered ? markup(R"svg( transform="translate(0 {}) scale(.8)")svg",
                                 garrison_sp > 0 || town.capital() || town.has_walls() ? 20 : 17)
                        : Html{},
             walls_svg(board, view, town) + town_svg(board, owner, town.capital(), garrison_sp) +
                 tag_mark(!tags.empty(), {9, 5})),
      markup(R"( data-label="{}")", town.name()));
}

Html stack_piece(const Board& board, const Stack& stack) {
  const KnownFormation& top = stack.front();
  const Strings tips = texts_of(stack, [](const KnownFormation& formation) {
    return fmt::format("{}{}, {} SP", formation.name, tags_phrase(*formation.tags),
                       sp_of(*formation.units));
  });
  return piece(
      board, top.area, "counter " + colour_classes(board, top.side, top.command), join(tips, "; "),
      counter_svg(board, {top.side, main_arm(*top.units), top.short_name, sp_in(stack),
                          static_cast<int>(stack.size())}) +
          tag_mark(any_of(stack, [](const KnownFormation& one) { return !one.tags->empty(); }),
                   {16, 9}),
      markup(R"( data-id="{} {}")", colour_word(board.setting(), top.side), top.name));
}

std::string sighting_figure(const wire::Sighting& sighting) {
  if (sighting.has_troops()) {
    return fmt::format("{}?", sp_of(sighting.troops().formations()));
  }
  return sighting.has_sp() ? fmt::format("{}?", sighting.sp()) : "?";
}

Html sighting_piece(const Board& board, const wire::View& view, const wire::Sighting& sighting) {
  constexpr int kFreshCards = 8;
  const Side side = side_sighted(view, sighting);
  const int age = age_of(sighting, view.table());
  std::string classes = fmt::format("sighting {}", colour_word(board.setting(), side));
  std::string caption = sighting.card() == 0 ? "at start" : fmt::format("card {}", sighting.card());
  if (view.has_table() && age == 0) {
    caption = "now";
  }
  if (sighting.has_in_sight()) {
    const int formations = sighting.in_sight().formations();
    classes += " in-sight";
    if (is_current(sighting)) {
      caption = formations > 1 ? fmt::format("×{}", formations) : "";
    }
  } else if (age > kFreshCards) {
    classes += " old";
  }
  return piece(
      board, sighting.area(), classes,
      fmt::format("Sighted {}: {}",
                  is_current(sighting) ? "now" : fmt::format("on card {}", sighting.card()),
                  sighting_phrase(sighting)),
      sighting_svg(board, side, sighting_figure(sighting), caption));
}

/// Points from each attacker's area at the area that it attacks, with the head between the two.
Html attack_arrows(const Board& board, const Battle& battle) {
  std::set<Area> origins;
  for (const wire::Troops& troops : battle.attackers()) {
    origins.insert(troops.area());
  }
  origins.erase(battle.area());
  return markup_of(origins, [&](Area origin) {
    const Point way = board.layout().middle(battle.area()) - board.layout().middle(origin);
    const int length = rounded(distance({}, way));
    // Between neighbouring squares there is no room, so the arrow runs along the counters' edges.
    const bool has_room = length > 3 * kAreaSize / 2;
    const Point tip = has_room ? Point{-22, 0} : Point{-6, -17};
    const int shaft = has_room ? length - 54 : length - 20;
    return path_element("route unseen", line_path(board.layout().middle(origin),
                                                  board.layout().middle(battle.area()))) +
           markup(
               R"svg(<path class="attack {0}" transform="translate({1}) rotate({2})" d="M{3} {4}l-10-7v4h-{5}v6h{5}v4z"/>)svg",
               colour_word(board.setting(), battle.attacker()), centre_of(board, battle.area()),
               rounded(std::atan2(way.y, way.x) * 180 / std::numbers::pi), tip.x, tip.y,
               std::max(shaft, 0));
  });
}

/// Ties each defender that has joined from another area to its battle.
Html support_lines(const Board& board, const Battle& battle) {
  return path_element(
      "route support", markup_of(battle.defenders(), [&](const wire::Troops& troops) {
        return troops.area() == battle.area() ? Html{}
                                              : line_path(board.layout().middle(troops.area()),
                                                          board.layout().middle(battle.area()));
      }));
}

}  // namespace

Html battle_mark(const Board& board, int battle, Area area) {
  return piece(
      board, area, "battle", fmt::format("Battle {}", battle),
      markup(
          R"(<circle r="23"/><circle cx="17" cy="-17" r="7" class="badge"/><text x="17" y="-13.500">{}</text>)",
          battle));
}

std::vector<Html> pieces_of(const Board& board, const wire::View& view) {
  std::map<Area, Stack> stacks;
  std::map<Area, Stack> garrisons;
  for (const Side side : board.armies()) {
    for (KnownFormation& formation : formations_of(view, side)) {
      const bool is_in_town = formation.is_garrison && board.town_at(formation.area) != nullptr;
      (is_in_town ? garrisons : stacks)[formation.area].push_back(std::move(formation));
    }
  }
  std::vector<Html> pieces;
  for (const Battle& battle : view.battles()) {
    if (const Html lines = support_lines(board, battle); !lines.empty()) {
      pieces.push_back(lines);
    }
  }
  std::set<Area> covered;
  for (const wire::Sighting& sighting : known_sightings(view)) {
    if (!stacks.contains(sighting.area()) && !garrisons.contains(sighting.area())) {
      covered.insert(sighting.area());
      pieces.push_back(sighting_piece(board, view, sighting));
    }
  }
  for (const auto& [area, stack] : stacks) {
    covered.insert(area);
    pieces.push_back(stack_piece(board, stack));
  }
  for (const wire::Town& town : board.towns()) {
    pieces.push_back(town_piece(board, view, town, sp_in(garrisons[town.area()]),
                                covered.contains(town.area())));
  }
  for (const Battle& battle : view.battles()) {
    if (battle.area() != wire::NO_AREA) {
      pieces.push_back(battle_mark(board, battle.number(), battle.area()) +
                       attack_arrows(board, battle));
    }
  }
  return pieces;
}

Html trace_of(const Board& board, const wire::Fact& fact) {
  if (const Battle& battle = fact.battle_closed().battle(); battle.area() != wire::NO_AREA) {
    return battle_mark(board, battle.number(), battle.area());
  }
  if (const wire::BattleNews& news = fact.battle_news();
      news.has_area() && news.state() == wire::BattleNews::CLOSED) {
    return battle_mark(board, news.battle(), news.area());
  }
  const wire::Moved& moved = move_in(fact);
  if (moved.to() == wire::NO_AREA || moved.cause() == wire::Moved::DEPLOYMENT) {
    return {};
  }
  return markup(R"(<path class="route move {}" d="M{}L{}"/>)",
                colour_word(board.setting(), moved.side()), centre_of(board, moved.from()),
                centre_of(board, moved.to()));
}

Html supply_svg(const Board& board, const wire::View& view) {
  if (!board.rules().has_supply_range()) {
    return {};
  }
  return markup_of(known_armies(view), [&](const wire::Army* army) {
    const Supply supply{board, view.table(), *army};
    return path_element(
        fmt::format("supply {}", colour_word(board.setting(), army->side())),
        mass_path(board, [&](Area area) { return board.passable(area) && supply.reaches(area); }));
  });
}

}  // namespace vedette
