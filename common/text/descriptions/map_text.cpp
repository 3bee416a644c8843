#include "common/text/descriptions/map_text.h"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/battle/lineups.h"
#include "common/orders/view_queries.h"
#include "common/text/descriptions/map_figure.h"
#include "common/text/phrases/campaign_text.h"

namespace vedette {
namespace {

/// Later marks cover earlier ones, since they are newer news.
PerArea<std::string> occupant_symbols(const Board& board, const wire::View& view) {
  PerArea<std::string> symbols{board.layout(), ""};
  for (const wire::Sighting& sighting : known_sightings(view)) {
    // A sighting needs a letter wherever it could be of more than one side.
    symbols[sighting.area()] =
        sighting.has_in_sight() || sighting.has_side()
            ? fmt::format("{}?", side_letter(board.setting(), side_sighted(view, sighting)))
            : "?";
  }
  for (const wire::Battle& battle : view.battles()) {
    for (const auto* force : {&battle.attackers(), &battle.defenders()}) {
      for (const wire::Troops& troops : *force) {
        if (!is_fixture(battle)) {
          symbols[troops.area()] = fmt::format("X{}", battle.number());
        }
      }
    }
  }
  for (const wire::Army* army : known_armies(view)) {
    for (const Formation& formation : army->formations()) {
      const std::vector<const Formation*> stack = stack_at(*army, formation.area());
      symbols[formation.area()] =
          formation_tag(board, *army, *stack.front()) + (stack.size() > 1 ? "+" : "");
    }
  }
  return symbols;
}

void add_chains(Strings& lines, const Board& board, std::string_view what,
                const Repeated<wire::Chain>& chains) {
  for (const wire::Chain& chain : chains) {
    lines.push_back(fmt::format(
        "{}{}: {}", what,
        chain.has_cost() ? fmt::format(" ({})", count_of(chain.cost(), "point")) : "",
        join(texts_of(chain.areas(), [&](int area) { return board.name(static_cast<Area>(area)); }),
             " - ")));
  }
}

std::string town_remark(const Board& board, const wire::View& view, const wire::Town& town) {
  Strings remarks;
  if (town.capital()) {
    remarks.emplace_back("capital");
  }
  if (town.defended()) {
    remarks.emplace_back("garrisoned at the start");
  }
  if (town.has_points()) {
    remarks.push_back(worth_phrase(board, town));
  }
  std::ranges::move(realm_remarks(view, town), std::back_inserter(remarks));
  return remarks.empty() ? "" : fmt::format(" ({})", join(remarks, "; "));
}

}  // namespace

std::string formation_tag(const Board& board, const wire::Army& army, const Formation& formation) {
  return fmt::format("{}{}", side_letter(board.setting(), army.side()), formation.number());
}

std::string owner_letter(const Board& board, Side owner) {
  return is_side(owner) ? lower_case(std::string{side_letter(board.setting(), owner)}) : "";
}

std::string ground_symbol(const Board& board, const wire::View& view, Area area) {
  const wire::Town* town = board.town_at(area);
  if (town == nullptr) {
    return {terrain_symbol(board.map(), board.terrain(area))};
  }
  const Side owner = known_owner(board, view, *town);
  return fmt::format("{}{}", town->capital() ? '@' : '#', owner_letter(board, owner));
}

Strings map_text(const Board& board, const wire::View& view) {
  const PerArea<std::string> occupants = occupant_symbols(board, view);
  return map_figure(board,
                    [&](Area area) { return ground_symbol(board, view, area) + occupants[area]; });
}

Strings map_key(const Board& board) {
  const bool is_grid = board.layout().grid() != nullptr;
  Strings lines{fmt::format("Key: {} open  * woods  = river  ~ sea  ^ mountains  # town  @ capital",
                            is_grid ? '.' : 'o'),
                "     r, b its owner  R1, B1 formations  + a stack  ? sighting  X1 battle 1"};
  if (board.has_third_parties()) {
    lines.back() =
        "     + a stack  ? sighting  X1 battle 1  A letter is a side's, small for its town:";
    lines.push_back("     " + join(texts_of(board.armies(),
                                            [&board](Side side) {
                                              return fmt::format("{} {}",
                                                                 side_letter(board.setting(), side),
                                                                 side_label(board, side));
                                            }),
                                   "  "));
  }
  const wire::Map& map = board.map();
  if (!map.terrains().empty()) {
    lines.push_back("     " + join(texts_of(map.terrains(),
                                            [](const wire::NamedTerrain& one) {
                                              return one.symbol() + " " + one.name();
                                            }),
                                   "  "));
  }
  if (map.shape() != wire::Map::SQUARES &&
      map.roads_size() + map.links_size() + map.barriers_size() > 0) {
    lines.emplace_back("     --- road  ... link  % barrier");
  }
  add_chains(lines, board, "Road", map.roads());
  add_chains(lines, board, "Link", map.links());
  add_chains(lines, board, "Barrier", map.barriers());
  for (const wire::Label& label : map.labels()) {
    lines.push_back(fmt::format("{} is at {}.", label.text(), board.name(label.area())));
  }
  return lines;
}

std::string ways_sentence(const Board& board, Area area) {
  const auto reached_by = [&](MapEdge::Kind kind) {
    return board.names(board.neighbours_if(
        area, [&](Area other) { return board.edge(area, other).kind == kind; }));
  };
  Strings barred;
  for_each_pair(board.map().barriers(), [&](Area one, Area other) {
    if (one == area || other == area) {
      barred.push_back(board.name(one == area ? other : one));
    }
  });
  Strings parts;
  for (const auto& [what, names] : {std::pair{"Road", reached_by(MapEdge::Kind::kRoad)},
                                    {"Link", reached_by(MapEdge::Kind::kLink)},
                                    {"Barrier", barred}}) {
    if (!names.empty()) {
      parts.push_back(fmt::format("{} to {}.", what, list_of(names)));
    }
  }
  return join(parts, " ");
}

Strings towns_text(const Board& board, const wire::View& view) {
  Strings lines;
  std::vector<Side> owners{board.sides().begin(), board.sides().end()};
  owners.push_back(wire::NO_SIDE);
  for (const Side owner : owners) {
    Strings towns;
    for (const wire::Town& town : board.towns()) {
      if (known_owner(board, view, town) == owner) {
        const std::string area = board.name(town.area());
        towns.push_back(fmt::format(
            "{}{}{}", town.name(),
            town.name() == area ? "" : (board.layout().grid() == nullptr ? " at " : " ") + area,
            town_remark(board, view, town)));
      }
    }
    if (!towns.empty()) {
      lines.push_back(fmt::format("{} towns: {}", capitalised(keyword(board.setting(), owner)),
                                  join(towns, ", ")));
    }
  }
  return lines;
}

}  // namespace vedette
