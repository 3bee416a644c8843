#include "server/scenario/map/map_reader.h"

#include <algorithm>
#include <set>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/map/grid_areas.h"
#include "common/protocol/side_parts.h"
#include "server/scenario/map/areas_reader.h"
#include "server/scenario/map/picture_reader.h"
#include "server/scenario/map/scenery_reader.h"
#include "server/scenario/map/terrains_reader.h"
#include "server/scenario/map/ways_reader.h"
#include "server/scenario/sides/sides_reader.h"
#include "server/scenario/toml/entries.h"

namespace vedette::scenario {
namespace {

void read_shape(const TomlTable& table, wire::Map& map) {
  map.set_shape(
      static_cast<wire::Map::Shape>(table.choice("shape", {kShapeWords.begin(), kShapeWords.end()})
                                        .value_or(wire::Map::SQUARES)));
  const bool has_hexes =
      map.shape() == wire::Map::FLAT_HEXES || map.shape() == wire::Map::POINTY_HEXES;
  if (table.choice("shift", {"even", "odd"}) == 1) {
    has_hexes ? map.set_shifts_odd(true)
              : table.add_problem("shift", R"(Only hexes have a "shift".)");
  }
}

/// Returns false if the areas cannot be named as the file names them.
bool read_numbering(const TomlTable& table, wire::Map& map) {
  const std::optional<SourceText> given = table.as_written("numbered_from");
  const bool has_row_first = table.boolean("row_first").value_or(false);
  if (!given) {
    if (has_row_first) {
      table.add_problem("row_first", R"("row_first" goes with "numbered_from".)");
    }
    return true;
  }
  const std::optional<std::pair<int, int>> halves = parse_printed_number(given->text);
  if (!halves || map.shape() == wire::Map::PLACES) {
    table.add_problem(
        "numbered_from",
        R"("numbered_from" is the number of a grid's top left area, such as "0101".)");
    return false;
  }
  wire::Numbering& numbering = *map.mutable_numbering();
  numbering.set_has_row_first(has_row_first);
  numbering.set_first_column(has_row_first ? halves->second : halves->first);
  numbering.set_first_row(has_row_first ? halves->first : halves->second);
  if (std::max(numbering.first_column() + map.columns(), numbering.first_row() + map.rows()) >
      100) {
    table.add_problem("numbered_from", "The map's columns or rows would be numbered beyond 99.");
    return false;
  }
  return true;
}

/// Reads a town's area. On a map of places, a town that does not say where it is stands at the
/// place of its name.
std::optional<Area> area_of_town(const TomlTable& entry, const Layout& layout) {
  if (layout.grid() != nullptr || entry.node("name") == nullptr) {
    return entry.area("at", layout);
  }
  const std::optional<Area> area = entry.area(entry.node("at") == nullptr ? "name" : "at", layout);
  const std::string name = entry.node("name")->value_or(std::string{});
  if (const std::optional<Area> namesake = layout.parse(name);
      area && namesake && namesake != area) {
    entry.add_problem("name", fmt::format("{} is the name of another place.", quote(name)));
  }
  return area;
}

void read_points(const TomlTable& entry, const wire::Setting& setting, wire::Town& town) {
  constexpr int kMaxPoints = 9999;
  const toml::node* given = entry.node("points");
  if (given == nullptr) {
    return;
  }
  if (!given->is_table()) {
    const int points = entry.integer("points", 0, kMaxPoints).value_or(0);
    *town.mutable_points() =
        tally_of(sides_of(setting), [points](Side /*side*/) { return points; });
    return;
  }
  // Of many sides, those that are not named score the town as any other.
  TomlTable::Schema schema{quote("points"), {}, {}};
  (has_powers(setting) ? schema.optional : schema.required) = keywords(setting, sides_of(setting));
  const TomlTable each = entry.subtable("points", schema).value();
  const int usual = town_points(town, wire::RED);
  *town.mutable_points() = tally_of(sides_of(setting), [&](Side side) {
    return each.integer(keyword(setting, side), 0, kMaxPoints).value_or(usual);
  });
}

void read_worth_to_holder(const TomlTable& entry, const wire::Setting& setting, wire::Town& town) {
  read_points(entry, setting, town);
  *town.mutable_yields() = read_sums(entry, "yields", setting);
  *town.mutable_tags() = read_tags(entry);
  if (const int walls = entry.integer("walls", 0, limits::kTurns).value_or(0); walls > 0) {
    town.set_walls(walls);
  }
}

Side read_owner(const TomlTable& entry, const wire::Setting& setting) {
  Strings owners{"neutral"};
  append(owners, keywords(setting, sides_of(setting)));
  const auto index = static_cast<std::size_t>(entry.choice("owner", owners).value_or(0));
  return index == 0 ? wire::NO_SIDE : kPossibleSides[index - 1];
}

/// Reads a town's command, and returns its garrison if it has one.
std::optional<TownGarrison> read_command_and_garrison(const TomlTable& entry, const Board& ground,
                                                      wire::Town& town) {
  const std::optional<std::string> command = entry.name("command");
  const std::optional<int> sp = entry.integer("garrison", 0, limits::kUnitSp);
  if (!is_side(town.owner()) && command) {
    entry.add_problem("command",
                      fmt::format("{} needs an owner, since it has a command.", town.name()));
    return std::nullopt;
  }
  if (const std::optional<std::string> named =
          command ? command_named(entry.source_text("command", *command), town.owner(),
                                  ground.setting(), entry.toml_file().diagnostics())
                  : std::nullopt) {
    town.set_command(*named);
  }
  if (sp.value_or(0) == 0) {
    return std::nullopt;
  }
  FormationStart start{entry.source_text("garrison", town.name()),
                       entry.source_text("garrison", ground.name(town.area()))};
  if (town.has_command()) {
    start.command = entry.source_text("command", town.command());
  }
  if (!is_side(town.owner())) {
    town.set_defended(true);
  }
  return TownGarrison{town.defended() ? wire::NEUTRAL : town.owner(), std::move(start),
                      sp.value_or(0)};
}

void read_towns(const TomlTable& table, const Board& ground, wire::Map& map,
                std::vector<TownGarrison>& garrisons) {
  TomlTable::Schema schema = ground.layout().grid() == nullptr
                                 ? TomlTable::Schema{"A town", {"name"}, {"at"}}
                                 : TomlTable::Schema{"A town", {"name", "at"}, {}};
  append(schema.optional, {"owner", "capital", "command", "points", "yields", "tags"});
  if (!has_platoons(ground)) {
    append(schema.optional, {"garrison", "walls"});
  }
  std::set<std::string> names;
  PerArea<std::string> occupied{ground.layout(), ""};
  for (const TomlTable& entry : table.subtables("towns", schema)) {
    wire::Town town;
    town.set_name(distinct_name(entry, "town", names));
    town.set_owner(read_owner(entry, ground.setting()));
    town.set_capital(entry.boolean("capital").value_or(false));
    const std::optional<Area> area = area_of_town(entry, ground.layout());
    if (!area) {
      continue;
    }
    if (const MaybeRefusal refusal = ground.check_passable(*area)) {
      entry.add_problem("at",
                        fmt::format("{} cannot be there: {}", town.name(), refusal->message()));
    } else if (!occupied[*area].empty()) {
      entry.add_problem("at", fmt::format("{} and {} are both at {}.", occupied[*area], town.name(),
                                          ground.name(*area)));
    } else {
      occupied[*area] = town.name();
      town.set_area(*area);
      read_worth_to_holder(entry, ground.setting(), town);
      if (std::optional<TownGarrison> garrison = read_command_and_garrison(entry, ground, town)) {
        garrisons.push_back(std::move(*garrison));
      }
      *map.add_towns() = town;
    }
  }
}

void read_labels(const TomlTable& table, const Layout& layout, wire::Map& map) {
  for (const TomlTable& entry : table.subtables("labels", {"A label", {"text", "at"}, {}})) {
    const std::optional<std::string> text = entry.name("text");
    const std::optional<Area> area = entry.area("at", layout);
    if (area && !layout.contains(*area)) {
      entry.add_problem("at", fmt::format("{} is off the map, which runs {}.", layout.name(*area),
                                          layout.extent()));
    } else if (text && area) {
      wire::Label& label = *map.add_labels();
      label.set_text(*text);
      label.set_area(*area);
    }
  }
}

/// A set of areas that are joined to each other and to no others.
struct ConnectedComponent {
  Area first;
  std::size_t size;
};

std::vector<ConnectedComponent> components_of(const Board& board) {
  std::vector<ConnectedComponent> components;
  std::set<Area> seen;
  for (const Area first : board.passable_areas()) {
    if (!seen.insert(first).second) {
      continue;
    }
    std::vector<Area> reached{first};
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (const Area neighbour : board.neighbours(reached[next])) {
        if (seen.insert(neighbour).second) {
          reached.push_back(neighbour);
        }
      }
    }
    components.push_back({first, reached.size()});
  }
  return components;
}

void check_network(const TomlTable& table, const Board& board) {
  const char* const key = board.layout().grid() == nullptr ? "places" : "rows";
  if (std::vector<ConnectedComponent> components = components_of(board); components.size() > 1) {
    const auto largest = std::ranges::max_element(components, {}, &ConnectedComponent::size);
    const std::string largest_name = board.name(largest->first);
    components.erase(largest);
    const Strings names = texts_of(components, [&board](const ConnectedComponent& component) {
      return board.name(component.first);
    });
    table.add_problem(
        key, fmt::format("All passable areas must connect, but {} cannot be reached from {}. Add a "
                         "link to {}.",
                         list_of(names), largest_name, names.size() == 1 ? "it" : "each"));
  } else if (const MaybeRefusal refusal = board.check_playable()) {
    table.add_problem(key, refusal->message());
  }
}

}  // namespace

std::optional<Board> read_map(const TomlTable& root, const AttachmentOpener& open,
                              journal::Scenario& scenario, std::vector<TownGarrison>& garrisons) {
  const std::optional<TomlTable> table = root.subtable(
      "map", {"[map]",
              {"towns"},
              {"rows", "shape", "shift", "places", "links", "roads", "barriers", "labels",
               "scenery", "picture", "picture_grid", "terrains", "numbered_from", "row_first"}});
  if (!table) {
    return std::nullopt;
  }
  const Diagnostics& diagnostics = root.toml_file().diagnostics();
  wire::Map& map = *scenario.mutable_setting()->mutable_map();
  read_shape(*table, map);
  read_terrains(*table, map);
  if (!read_areas(*table, map) || !read_numbering(*table, map)) {
    return std::nullopt;
  }
  const Board ground{scenario.setting()};
  // What is missing because of an earlier problem is not reported again.
  const std::size_t before_ways = diagnostics.problem_count();
  read_ways(*table, ground, map);
  const std::size_t before_towns = diagnostics.problem_count();
  read_towns(*table, ground, map, garrisons);
  const bool has_all_towns =
      diagnostics.problem_count() == before_towns && table->node("towns") != nullptr;
  read_labels(*table, ground.layout(), map);
  read_scenery(*table, map);
  read_map_picture(*table, open, scenario);

  Board board{scenario.setting()};
  if (before_towns == before_ways) {
    check_network(*table, board);
  }
  for (const Side side : board.sides()) {
    if (has_all_towns && board.capitals(side).empty()) {
      table->add_problem("towns",
                         fmt::format("{} has no capital.", side_word(board.setting(), side)),
                         "Give one of its towns capital = true.");
    }
  }
  return board;
}

}  // namespace vedette::scenario
