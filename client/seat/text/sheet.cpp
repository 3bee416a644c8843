#include "client/seat/text/sheet.h"

#include <algorithm>

#include <fmt/format.h>

#include "client/seat/text/battle_text.h"
#include "client/seat/text/table_plan_text.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/map/compass.h"
#include "common/map/side_names.h"
#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/text/descriptions/map_text.h"
#include "common/text/descriptions/roster_text.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/realm_text.h"
#include "common/text/reports/club_sentences.h"
#include "common/text/reports/platoon_sentences.h"

namespace vedette::client {
namespace {

std::string ground_description(const Board& board, Area area) {
  const wire::Town* town = board.town_at(area);
  if (town == nullptr) {
    return board.terrain_name(area);
  }
  return (town->name() == board.name(area) ? "" : town->name() + ", ") +
         town_kind_phrase(board, *town) + tags_phrase(town->tags());
}

GameSheet::AreaCell ground_at(const Board& board, const Battle& battle, Area area) {
  if (area == wire::NO_AREA) {
    return {.area = "",
            .description = board.map().shape() == wire::Map::SQUARES ? "off the map" : ""};
  }
  GameSheet::AreaCell ground{.area = board.name(area),
                             .description = ground_description(board, area)};
  for (const Side side : sides_in(battle)) {
    if (const Repeated<wire::Troops> own = own_troops(battle, side);
        find_by(own, &wire::Troops::area, area) != nullptr) {
      ground.held_by = side;
      ground.holder_name = side_label(board, side);
    }
  }
  return ground;
}

Strings situation_of(const Board& board, const Battle& battle) {
  const Side attacker = battle.attacker();
  Strings lines{fmt::format("{} {} ({}).", side_subject(board, defender_of(battle), "defends"),
                            board.name(battle.area()), ground_description(board, battle.area()))};
  if (const wire::Town* town = board.town_at(battle.area()); town != nullptr && town->has_walls()) {
    lines.push_back(
        fmt::format("This is a storm: the defenders are behind the walls of {}.", town->name()));
  }
  const auto add_approach = [&](Side side, const wire::Troops& troops, std::string_view verb) {
    lines.push_back(fmt::format(
        "{} {} from the {}, out of {} ({}).",
        opening_sentence(owned_phrase(board, owner_of(troops, side), troops.formation())),
        troops.has_joined_on() ? fmt::format("comes late, on card {},", troops.joined_on()) : verb,
        bearing_name(board.layout(), battle.area(), troops.area()), board.name(troops.area()),
        ground_description(board, troops.area())));
  };
  for (const wire::Troops& troops : battle.attackers()) {
    add_approach(attacker, troops, "attacks");
  }
  for (const wire::Troops& troops : battle.defenders()) {
    if (troops.area() != battle.area()) {
      add_approach(defender_of(battle), troops, "comes to help");
    } else if (troops.garrison()) {
      lines.push_back(
          opening_sentence(owned_phrase(board, defender_of(battle), troops.formation())) +
          " surrenders if it is beaten.");
    }
  }
  if (const std::string ways = ways_sentence(board, battle.area()); !ways.empty()) {
    lines.push_back(ways);
  }
  lines.push_back(
      battle.blunder()
          ? fmt::format("The attack is a blunder: {} advanced without knowing what lay ahead.",
                        side_name(board, attacker))
          : "The attack is deliberate, not a blunder.");
  return lines;
}

Strings ticks_for(const Item& item) {
  return is_kit(item) ? Strings{"lost", "captured"} : Strings{"lost"};
}

/// The neutrals have no audience, so whoever plays a garrison reads the umpire's sheet.
std::string whose_sheet(const Board& board, const Battle& battle, Audience reader) {
  if (reader == wire::UMPIRE && battle.defender() == wire::NEUTRAL) {
    return "The garrison's and the umpire's";
  }
  return possessive(is_side(side_of(reader)) ? side_label(board, side_of(reader))
                                             : capitalised(keyword(board.setting(), reader)));
}

void add_orders(GameSheet::Group& group, std::span<const Platoon* const> rosters,
                const std::string& name) {
  const auto known = std::ranges::find(rosters, name, &Platoon::name);
  if (known == rosters.end()) {
    group.notes = {"Its own side's sheet has any late sections and table results."};
    return;
  }
  const Strings late = late_sections(**known);
  for (GameSheet::Line& line : group.lines) {
    line.remark = contains(late, line.name) ? "late: arrives on foot" : "";
  }
  group.notes = texts_of((*known)->tidings(), note_sentence);
}

GameSheet::Group group_of(const Board& board, const Battle& battle, const wire::Troops& troops) {
  GameSheet::Group group{is_fixture(battle)
                             ? troops.formation()
                             : fmt::format("{}{}{}{}, at {}", troops.formation(),
                                           commander_phrase(troops.commander()),
                                           allegiance_phrase(troops.formation(), troops.command()),
                                           tags_phrase(troops.tags()), board.name(troops.area()))};
  if (const wire::Lineup* lineup =
          find_by(battle.lineups(), &wire::Lineup::platoon, troops.formation())) {
    for (const Item& item : lineup->items()) {
      group.lines.push_back(
          {.name = item.name(), .kind = item_kind_phrase(item), .ticks = ticks_for(item)});
    }
  } else {
    for (const wire::Unit& unit : troops.units()) {
      group.lines.push_back({unit.name(), unit_kind_phrase(unit), unit.sp()});
    }
  }
  return group;
}

std::string force_heading(const Board& board, const Battle& battle, Side side) {
  if (is_ladder(board)) {
    return side == battle.attacker() ? "First side" : "Second side";
  }
  if (is_fixture(battle)) {
    return full_side_name(board, side);
  }
  return fmt::format("{}, {}", full_side_name(board, side),
                     side == battle.attacker() ? "attacking" : "defending");
}

GameSheet::Force force_for(const Board& board, const Battle& battle, Side side,
                           std::span<const Platoon* const> rosters) {
  const Repeated<wire::Troops>& troops = force_of(battle, side);
  GameSheet::Force force{.colour = is_ladder(board) ? "" : colour_word(board.setting(), side),
                         .heading = force_heading(board, battle, side),
                         .strength = fmt::format("{} SP.", sp_of(troops))};
  if (!is_platoon_battle(battle)) {
    force.strength += fmt::format(" Exhaustion point: {} SP lost.", exhaustion_point(troops));
  }
  for (const wire::Troops& one : troops) {
    force.groups.push_back(group_of(board, battle, one));
    if (one.has_ally()) {
      force.groups.back().heading =
          opening_sentence(owned_phrase(board, one.ally(), force.groups.back().heading));
    }
    if (battle.mustered() && !rosters.empty()) {
      add_orders(force.groups.back(), rosters, one.formation());
    }
  }
  return force;
}

void add_ground(GameSheet& sheet, const Board& board, const Battle& battle) {
  sheet.situation = situation_of(board, battle);
  const TablePlan plan = table_plan(board, battle);
  sheet.table_sentences = table_plan_sentences(board, battle, plan);
  sheet.table_drawing = table_plan_svg(board, battle, plan);
  auto& rows = sheet.ground.emplace(decltype(sheet.ground)::value_type{});
  rows[1][1] = ground_at(board, battle, battle.area());
  for (std::size_t index = 0; const Area area : compass_rose_of(board, battle.area()).ring) {
    const Point cell = kBearings.at(index++) + Point{1, 1};
    rows.at(static_cast<std::size_t>(cell.y)).at(static_cast<std::size_t>(cell.x)) =
        ground_at(board, battle, area);
  }
}

std::string day_of(const Board& board, const Battle& battle) {
  const std::string day = day_phrase(board.setting(), battle);
  return day.empty() ? "" : day + ", ";
}

}  // namespace

GameSheet make_sheet(const Board& board, const std::string& campaign, Audience reader,
                     const Battle& battle, std::span<const Platoon* const> rosters) {
  GameSheet sheet;
  sheet.title = battle_title(board, battle);
  sheet.subtitle = is_ladder(board)
                       ? campaign
                       : fmt::format("{}, {}card {}. {} sheet.", campaign, day_of(board, battle),
                                     battle.card(), whose_sheet(board, battle, reader));
  if (!is_fixture(battle)) {
    add_ground(sheet, board, battle);
  }
  append(sheet.situation, stand_in_sentences(board, battle));
  if (is_platoon_battle(battle) && !battle.mustered()) {
    sheet.situation.emplace_back("The platoons have yet to muster, so these forces may change.");
  }
  const Side first =
      takes_part(battle, side_of(reader)) ? party_of(battle, side_of(reader)) : battle.attacker();
  sheet.forces = {force_for(board, battle, first, rosters),
                  force_for(board, battle, opponent_in(battle, first), rosters)};
  sheet.outcomes = {opening_sentence(team_name(board, battle, parties_in_order(battle).front())),
                    opening_sentence(team_name(board, battle, parties_in_order(battle).back())),
                    "Draw"};
  sheet.footer = is_platoon_battle(battle)
                     ? fmt::format(
                           "Tick what is lost, and what the enemy captures in working order. "
                           "Afterwards, report battle {}.",
                           battle.number())
                     : fmt::format(
                           "Tick a box for each SP lost. Afterwards, report battle {} with the "
                           "winner and the SP that each unit has left.",
                           battle.number());
  return sheet;
}

GameSheet make_muster_sheet(const Board& board, const std::string& campaign, const Platoon& platoon,
                            const Battle* battle) {
  GameSheet sheet;
  sheet.title = "Muster of " + platoon.name();
  sheet.subtitle =
      fmt::format("{}. {}", campaign,
                  battle == nullptr ? "It has no game yet." : battle_title(board, *battle) + ".");
  sheet.situation = platoon_notices(platoon);
  if (!platoon.mustered()) {
    sheet.situation.emplace_back(
        "The dice for its next game have yet to be rolled, so this may change.");
  }
  GameSheet::Group present{"On the table"};
  GameSheet::Group absent{"Missing this game"};
  for (const RosterLine& line : roster_lines(platoon)) {
    const bool is_out = line.state == RosterLine::State::kOut;
    const std::string state = is_out || line.state == RosterLine::State::kReady
                                  ? ""
                                  : fmt::format("{}: ", state_word(line.state));
    (is_out ? absent : present)
        .lines.push_back({.name = line.name,
                          .kind = line.kind,
                          .ticks = is_out ? Strings{} : ticks_for(*find_item(platoon, line.name)),
                          .remark = state + explanation_of(line)});
  }
  sheet.forces = {{is_side(platoon.side()) ? colour_word(board.setting(), platoon.side()) : "",
                   platoon_title(board, platoon),
                   find_faction(board, platoon.faction())->description(),
                   {present}}};
  if (!absent.lines.empty()) {
    sheet.forces.front().groups.push_back(absent);
  }
  sheet.outcomes = {platoon.name(), "The enemy", "Draw"};
  sheet.footer = "Captured from the enemy: " + std::string(50, '_');
  return sheet;
}

}  // namespace vedette::client
