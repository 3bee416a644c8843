#include "client/text/sheet.h"

#include <algorithm>

#include "client/text/battle_text.h"
#include "common/base/unicode.h"
#include "common/game/battles.h"
#include "common/text/phrases.h"

namespace vedette::client {
namespace {

/// Where a neighbour lies in the three-by-three block around `centre`.
std::size_t block_index(int centre, int neighbour) {
  return neighbour < centre ? 0U : 1U + (neighbour > centre ? 1U : 0U);
}

std::string_view bearing(Area centre, Area neighbour) {
  constexpr std::array<std::string_view, 9> kBearings{
      "north-west", "north", "north-east", "west", "", "east", "south-west", "south", "south-east"};
  return kBearings.at(3 * block_index(row_of(centre), row_of(neighbour)) +
                      block_index(column_of(centre), column_of(neighbour)));
}

std::string ground_description(const Board& board, Area area) {
  const wire::Town* town = board.town_at(area);
  const std::string_view terrain = terrain_name(board.terrain(area));
  if (town == nullptr) {
    return std::string{terrain};
  }
  return fmt::format("{}, {}{}", town->name(), town->capital() ? "capital" : "town",
                     board.terrain(area) == wire::OPEN ? "" : fmt::format(", {}", terrain));
}

Sheet::Ground ground_at(const Board& board, const Battle& battle, Area area) {
  if (area == wire::NO_AREA) {
    return {.area = "", .description = "off the map"};
  }
  Sheet::Ground ground{.area = area_name(area),
                       .description = ground_description(board, area),
                       .terrain = board.terrain(area)};
  for (const Side side : kSides) {
    if (find_by(force_of(battle, side), &wire::Troops::area, area) != nullptr) {
      ground.held_by = side;
    }
  }
  return ground;
}

Lines situation_of(const Board& board, const Battle& battle) {
  const Side attacker = battle.attacker();
  Lines lines{fmt::format("{} defends {} ({}).", side_name(enemy_of(attacker)), battle.area(),
                          ground_description(board, battle.area()))};
  for (const wire::Troops& troops : battle.attackers()) {
    lines.push_back(fmt::format("{}'s {} attacks from the {}, out of {} ({}).", side_name(attacker),
                                troops.formation(), bearing(battle.area(), troops.area()),
                                troops.area(), ground_description(board, troops.area())));
  }
  lines.push_back(
      battle.blunder()
          ? fmt::format("The attack is a blunder: {} advanced without knowing what lay ahead.",
                        side_name(attacker))
          : "The attack is deliberate, not a blunder.");
  return lines;
}

Lines ground_lines(const Sheet& sheet) {
  const auto cell = [](const Sheet::Ground& ground) {
    return std::string{trim(fmt::format(
        "{} {}{}", ground.area, ground.description,
        is_side(ground.held_by) ? fmt::format(" [{}]", side_name(ground.held_by)) : ""))};
  };
  int width = 0;
  for (const auto& row : sheet.ground) {
    for (const Sheet::Ground& ground : row) {
      width = std::max(width, display_width(cell(ground)));
    }
  }
  return texts_of(sheet.ground, [&](const auto& row) {
    return fmt::format("  {} | {} | {}", pad(cell(row[0]), width), pad(cell(row[1]), width),
                       cell(row[2]));
  });
}

Lines force_lines(const Sheet::Force& force) {
  const auto label = [](const wire::Unit& unit) {
    return fmt::format("{} ({})", unit.name(), unit_kind_phrase(unit));
  };
  int width = 0;
  for (const wire::Troops& troops : force.formations) {
    for (const wire::Unit& unit : troops.units()) {
      width = std::max(width, display_width(label(unit)));
    }
  }
  Lines lines{"", fmt::format("{}: {}", force.heading, force.strength)};
  for (const wire::Troops& troops : force.formations) {
    lines.push_back(fmt::format("  {}, at {}", troops.formation(), troops.area()));
    for (const wire::Unit& unit : troops.units()) {
      lines.push_back(fmt::format(
          "    {} {:>3} SP  {}", pad(label(unit), width), unit.sp(),
          unit.sp() > kMostBoxes ? "lost: ______"
                                 : join(Lines(static_cast<std::size_t>(unit.sp()), "[ ]"), "")));
    }
  }
  return lines;
}

}  // namespace

Sheet make_sheet(const Board& board, const std::string& campaign, Audience reader,
                 const Battle& battle) {
  Sheet sheet;
  sheet.title = battle_title(board, battle);
  sheet.subtitle = fmt::format("{}, card {}. {}'s sheet.", campaign, battle.card(),
                               capitalised(keyword(reader)));
  sheet.situation = situation_of(board, battle);
  for (const int down : {-1, 0, 1}) {
    for (const int across : {-1, 0, 1}) {
      sheet.ground.at(block_index(0, down)).at(block_index(0, across)) =
          ground_at(board, battle,
                    board.find(column_of(battle.area()) + across, row_of(battle.area()) + down));
    }
  }
  const Side first = is_side(side_of(reader)) ? side_of(reader) : battle.attacker();
  for (const Side side : {first, enemy_of(first)}) {
    const Repeated<wire::Troops>& force = force_of(battle, side);
    sheet.forces.push_back(
        {side,
         fmt::format("{}, {}", side_title(board, side),
                     side == battle.attacker() ? "attacking" : "defending"),
         fmt::format("{} SP. Exhaustion point: {} SP lost.", sp_of(force), exhaustion_point(force)),
         force});
  }
  sheet.footer = fmt::format(
      "Tick a box for each SP lost. Afterwards, report battle {} with the winner and the SP that "
      "each unit has left.",
      battle.number());
  return sheet;
}

Lines sheet_text(const Sheet& sheet) {
  Lines lines{sheet.title, sheet.subtitle, ""};
  append(lines, sheet.situation);
  append(lines, {"", "The ground, with north at the top:"});
  append(lines, ground_lines(sheet));
  for (const Sheet::Force& force : sheet.forces) {
    append(lines, force_lines(force));
  }
  append(lines, {"", "Winner:  [ ] Red   [ ] Black   [ ] Draw", sheet.footer});
  return lines;
}

}  // namespace vedette::client
