#include "server/scenario/map/map_reader.h"

#include <algorithm>
#include <set>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "server/scenario/map/areas_reader.h"
#include "server/scenario/map/picture_reader.h"
#include "server/scenario/map/ways_reader.h"
#include "server/scenario/sides/sides_reader.h"
#include "server/scenario/toml/entries.h"

namespace vedette::scenario {
namespace {

void read_shape(const Section& section, wire::Map& map) {
  map.set_shape(static_cast<wire::Map::Shape>(
      section.choice("shape", {kShapeWords.begin(), kShapeWords.end()})
          .value_or(wire::Map::SQUARES)));
  const bool has_hexes =
      map.shape() == wire::Map::FLAT_HEXES || map.shape() == wire::Map::POINTY_HEXES;
  if (section.choice("shift", {"even", "odd"}) == 1) {
    has_hexes ? map.set_shifts_odd(true)
              : section.complain("shift", R"(Only hexes have a "shift".)");
  }
}

/// On a map of places, a town that does not say where it is stands at the place of its name.
std::optional<Area> area_of_town(const Section& entry, const Layout& layout) {
  if (layout.grid() != nullptr || entry.node("name") == nullptr) {
    return entry.area("at", layout);
  }
  const std::optional<Area> area = entry.area(entry.node("at") == nullptr ? "name" : "at", layout);
  const std::string name = entry.node("name")->value_or(std::string{});
  if (const std::optional<Area> namesake = layout.parse(name);
      area && namesake && namesake != area) {
    entry.complain("name", fmt::format("{} is the name of another place.", quote(name)));
  }
  return area;
}

void read_points(const Section& entry, wire::Town& town) {
  constexpr int kMaxPoints = 9999;
  const toml::node* given = entry.node("points");
  if (given == nullptr) {
    return;
  }
  wire::Tally& points = *town.mutable_points();
  if (given->is_table()) {
    const Section each = entry.section("points", {quote("points"), {"red", "black"}, {}}).value();
    points.set_red(each.integer("red", 0, kMaxPoints).value_or(0));
    points.set_black(each.integer("black", 0, kMaxPoints).value_or(0));
  } else {
    points.set_red(entry.integer("points", 0, kMaxPoints).value_or(0));
    points.set_black(points.red());
  }
}

/// Its command, and its garrison if it has one.
std::optional<TownGarrison> read_holders(const Section& entry, const Board& ground,
                                         wire::Town& town) {
  const std::optional<std::string> command = entry.name("command");
  const std::optional<int> sp = entry.integer("garrison", 0, limits::kUnitSp);
  if (!is_side(town.owner())) {
    if (command || sp > 0) {
      entry.complain(command ? "command" : "garrison",
                     fmt::format("{} needs an owner, since it has a {}.", town.name(),
                                 command ? "command" : "garrison"));
    }
    return std::nullopt;
  }
  if (const std::optional<std::string> named =
          command ? command_named(entry.remark("command", *command), town.owner(), ground.setting(),
                                  entry.document().diagnostics())
                  : std::nullopt) {
    town.set_command(*named);
  }
  if (sp.value_or(0) == 0) {
    return std::nullopt;
  }
  Posting posting{entry.remark("garrison", town.name()),
                  entry.remark("garrison", ground.name(town.area()))};
  if (town.has_command()) {
    posting.command = entry.remark("command", town.command());
  }
  return TownGarrison{town.owner(), std::move(posting), sp.value_or(0)};
}

void read_towns(const Section& section, const Board& ground, wire::Map& map,
                std::vector<TownGarrison>& garrisons) {
  Section::Shape shape = ground.layout().grid() == nullptr
                             ? Section::Shape{"A town", {"name"}, {"at"}}
                             : Section::Shape{"A town", {"name", "at"}, {}};
  append(shape.optional, {"owner", "capital", "command", "points"});
  if (!has_platoons(ground)) {
    shape.optional.emplace_back("garrison");
  }
  std::set<std::string> names;
  PerArea<std::string> occupied{ground.layout(), ""};
  for (const Section& entry : section.sections("towns", shape)) {
    wire::Town town;
    town.set_name(distinct_name(entry, "town", names));
    town.set_owner(static_cast<Side>(
        entry.choice("owner", {"neutral", "red", "black"}).value_or(wire::NO_SIDE)));
    town.set_capital(entry.boolean("capital").value_or(false));
    const std::optional<Area> area = area_of_town(entry, ground.layout());
    if (!area) {
      continue;
    }
    if (const MaybeRefusal refusal = ground.check_passable(*area)) {
      entry.complain("at", fmt::format("{} cannot be there: {}", town.name(), refusal->message()));
    } else if (!occupied[*area].empty()) {
      entry.complain("at", fmt::format("{} and {} are both at {}.", occupied[*area], town.name(),
                                       ground.name(*area)));
    } else {
      occupied[*area] = town.name();
      town.set_area(*area);
      read_points(entry, town);
      if (std::optional<TownGarrison> garrison = read_holders(entry, ground, town)) {
        garrisons.push_back(std::move(*garrison));
      }
      *map.add_towns() = town;
    }
  }
}

void read_labels(const Section& section, const Layout& layout, wire::Map& map) {
  for (const Section& entry : section.sections("labels", {"A label", {"text", "at"}, {}})) {
    const std::optional<std::string> text = entry.name("text");
    const std::optional<Area> area = entry.area("at", layout);
    if (area && !layout.contains(*area)) {
      entry.complain("at", fmt::format("{} is off the map, which runs {}.", layout.name(*area),
                                       layout.extent()));
    } else if (text && area) {
      wire::Label& label = *map.add_labels();
      label.set_text(*text);
      label.set_area(*area);
    }
  }
}

/// A part of the map that no step leaves.
struct Island {
  Area first;
  std::size_t size;
};

std::vector<Island> islands_of(const Board& board) {
  std::vector<Island> islands;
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
    islands.push_back({first, reached.size()});
  }
  return islands;
}

void check_network(const Section& section, const Board& board) {
  const char* const key = board.layout().grid() == nullptr ? "places" : "rows";
  if (std::vector<Island> islands = islands_of(board); islands.size() > 1) {
    const auto largest = std::ranges::max_element(islands, {}, &Island::size);
    const std::string mainland = board.name(largest->first);
    islands.erase(largest);
    const Strings names =
        texts_of(islands, [&board](const Island& island) { return board.name(island.first); });
    section.complain(
        key, fmt::format("All passable areas must connect, but {} cannot be reached from {}. Add a "
                         "link to {}.",
                         list_of(names), mainland, names.size() == 1 ? "it" : "each"));
  } else if (const MaybeRefusal refusal = board.check_playable()) {
    section.complain(key, refusal->message());
  }
}

}  // namespace

std::optional<Board> read_map(const Section& root, const Opener& open, journal::Scenario& scenario,
                              std::vector<TownGarrison>& garrisons) {
  const std::optional<Section> section =
      root.section("map", {"[map]",
                           {"towns"},
                           {"rows", "shape", "shift", "places", "links", "roads", "barriers",
                            "labels", "picture", "picture_grid"}});
  if (!section) {
    return std::nullopt;
  }
  const Diagnostics& diagnostics = root.document().diagnostics();
  wire::Map& map = *scenario.mutable_setting()->mutable_map();
  read_shape(*section, map);
  if (!read_areas(*section, map)) {
    return std::nullopt;
  }
  const Board ground{scenario.setting()};
  // What is missing because of a problem above needs no second complaint.
  const std::size_t before_ways = diagnostics.problem_count();
  read_ways(*section, ground, map);
  const std::size_t before_towns = diagnostics.problem_count();
  read_towns(*section, ground, map, garrisons);
  const bool has_all_towns =
      diagnostics.problem_count() == before_towns && section->node("towns") != nullptr;
  read_labels(*section, ground.layout(), map);
  read_map_picture(*section, open, scenario);

  Board board{scenario.setting()};
  if (before_towns == before_ways) {
    check_network(*section, board);
  }
  for (const Side side : kSides) {
    if (has_all_towns && board.capitals(side).empty()) {
      section->complain("towns", fmt::format("{} has no capital.", side_name(side)),
                        "Give one of its towns capital = true.");
    }
  }
  return board;
}

}  // namespace vedette::scenario
