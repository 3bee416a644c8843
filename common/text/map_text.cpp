#include "common/text/map_text.h"

#include <algorithm>

#include <fmt/format.h>

#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/battle/lineups.h"
#include "common/orders/knowledge.h"

namespace vedette {
namespace {

constexpr int kColumnsInBand = 12;

/// Later marks cover earlier ones, since they are newer news.
PerArea<std::string> occupant_symbols(const Board& board, const wire::View& view) {
  PerArea<std::string> symbols{board.layout(), ""};
  for (const wire::Sighting& sighting : known_sightings(view)) {
    symbols[sighting.area()] = "?";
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
          formation_tag(*army, *stack.front()) + (stack.size() > 1 ? "+" : "");
    }
  }
  return symbols;
}

std::string without_trailing_spaces(std::string line) {
  return line.erase(line.find_last_not_of(' ') + 1);
}

}  // namespace

std::string formation_tag(const wire::Army& army, const Formation& formation) {
  const auto& all = army.formations();
  const auto place = std::find_if(all.begin(), all.end(), [&](const Formation& other) {
    return other.name() == formation.name();
  });
  return fmt::format("{}{}", side_name(army.side()).front(), place - all.begin() + 1);
}

std::string ground_symbol(const Board& board, const wire::View& view, Area area) {
  const wire::Town* town = board.town_at(area);
  if (town == nullptr) {
    return {terrain_symbol(board.terrain(area))};
  }
  const Side owner = known_owner(board, view, *town);
  return fmt::format("{}{}", town->capital() ? '@' : '#',
                     is_side(owner) ? keyword(owner).substr(0, 1) : "");
}

Lines map_text(const Board& board, const wire::View& view) {
  const PerArea<std::string> occupants = occupant_symbols(board, view);
  Lines lines;
  for (int first = 0; first < board.layout().columns(); first += kColumnsInBand) {
    const int end = std::min(first + kColumnsInBand, board.layout().columns());
    std::string header = "    ";
    for (int column = first; column < end; ++column) {
      header += fmt::format("{:<6}", column_name(column));
    }
    lines.push_back(without_trailing_spaces(header));
    for (int row = 0; row < board.layout().rows(); ++row) {
      std::string line = fmt::format("{:>3} ", row + 1);
      for (int column = first; column < end; ++column) {
        line += fmt::format("{:<6}", ground_symbol(board, view, board.layout().at({column, row})) +
                                         occupants[board.layout().at({column, row})]);
      }
      lines.push_back(without_trailing_spaces(line));
    }
  }
  return lines;
}

Lines map_key() {
  return {"Key: . open  * woods  = river  ~ sea  ^ mountains  # town  @ capital",
          "     r, b its owner  R1, B1 formations  + a stack  ? sighting  X1 battle 1"};
}

Lines towns_text(const Board& board, const wire::View& view) {
  Lines lines;
  for (const Side owner : {wire::RED, wire::BLACK, wire::NO_SIDE}) {
    Lines towns;
    for (const wire::Town& town : board.towns()) {
      if (known_owner(board, view, town) == owner) {
        towns.push_back(fmt::format("{} {}{}", town.name(), board.name(town.area()),
                                    town.capital() ? " (capital)" : ""));
      }
    }
    if (!towns.empty()) {
      lines.push_back(fmt::format("{} towns: {}", capitalised(keyword(owner)), join(towns, ", ")));
    }
  }
  return lines;
}

}  // namespace vedette
