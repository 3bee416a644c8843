#include "server/scenario/map_reader.h"

#include <set>

#include "common/base/unicode.h"
#include "server/scenario/areas_reader.h"
#include "server/scenario/entries.h"
#include "server/scenario/picture_reader.h"
#include "server/scenario/ways_reader.h"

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

void read_towns(const Section& section, const Board& ground, wire::Map& map) {
  const Section::Shape shape = ground.layout().grid() == nullptr
                                   ? Section::Shape{"A town", {"name"}, {"at", "owner", "capital"}}
                                   : Section::Shape{"A town", {"name", "at"}, {"owner", "capital"}};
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
    if (const Verdict refusal = ground.check_passable(*area)) {
      entry.complain("at", fmt::format("{} cannot be there: {}", town.name(), refusal->message()));
    } else if (!occupied[*area].empty()) {
      entry.complain("at", fmt::format("{} and {} are both at {}.", occupied[*area], town.name(),
                                       ground.name(*area)));
    } else {
      occupied[*area] = town.name();
      town.set_area(*area);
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

void check_network(const Section& section, const Board& board) {
  const char* const key = board.layout().grid() == nullptr ? "places" : "rows";
  if (const Verdict refusal = board.check_playable()) {
    section.complain(key, refusal->message());
  }
}

}  // namespace

std::optional<Board> read_map(const Section& root, const Opener& open,
                              journal::Scenario& scenario) {
  const std::optional<Section> section =
      root.section("map", {"[map]",
                           {"towns"},
                           {"rows", "shape", "shift", "places", "links", "roads", "barriers",
                            "labels", "picture", "picture_grid"}});
  if (!section) {
    return std::nullopt;
  }
  const Remarks& remarks = root.document().remarks();
  wire::Map& map = *scenario.mutable_setting()->mutable_map();
  read_shape(*section, map);
  if (!read_areas(*section, map)) {
    return std::nullopt;
  }
  const Board ground{scenario.setting()};
  // What is missing because of a problem above needs no second complaint.
  const std::size_t before_ways = remarks.problem_count();
  read_ways(*section, ground, map);
  const std::size_t before_towns = remarks.problem_count();
  read_towns(*section, ground, map);
  const bool has_all_towns =
      remarks.problem_count() == before_towns && section->node("towns") != nullptr;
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
