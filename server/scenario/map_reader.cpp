#include "server/scenario/map_reader.h"

#include <algorithm>
#include <set>

#include "common/base/unicode.h"
#include "common/map/board.h"

namespace vedette::scenario {
namespace {

std::optional<std::string> read_row(std::string_view row, wire::Map& map) {
  const int width = character_count(row);
  if (width > limits::kMapSide || map.rows() == limits::kMapSide) {
    return fmt::format("The map is larger than the limit of {0} by {0} areas.", limits::kMapSide);
  }
  map.set_rows(map.rows() + 1);
  if (map.rows() == 1) {
    map.set_columns(width);
  }
  for (const char32_t symbol : decode(row)) {
    const std::optional<wire::Terrain> terrain = parse_terrain(symbol);
    if (!terrain) {
      return fmt::format(
          "{} is not a terrain. Use . for open, * woods, = river, ~ sea and ^ mountains.",
          quote(encode(std::u32string(1, symbol))));
    }
    map.add_terrain(*terrain);
  }

  if (width != map.columns()) {
    return fmt::format("Row {} of the map has {}, and the first row has {}.", map.rows(),
                       count_of(width, "area"), map.columns());
  }
  return std::nullopt;
}

bool read_terrain(const Section& section, wire::Map& map) {
  const std::optional<std::string> text = section.text("rows");
  if (!text) {
    return false;
  }
  // Counted from the end, since TOML drops a line break after the opening quotes.
  int line = static_cast<int>(section.node("rows")->source().end.line) -
             static_cast<int>(std::ranges::count(*text, '\n'));
  bool usable = true;
  for (const std::string& written : split(*text, '\n')) {
    const std::string row = tidy(written);
    if (const std::optional<std::string> problem =
            row.empty() ? std::nullopt : read_row(row, map)) {
      section.document().complain(std::max(line, section.line("rows")), *problem);
      usable = false;
    }
    ++line;
  }
  if (usable && map.rows() == 0) {
    section.complain("rows", "The map has no rows.");
  }
  return usable && map.rows() > 0;
}

void read_towns(const Section& section, const Board& terrain, wire::Map& map) {
  std::set<std::string> names;
  PerArea<std::string> occupied{terrain.layout(), ""};
  for (const Section& entry :
       section.sections("towns", {"A town", {"name", "at"}, {"owner", "capital"}})) {
    wire::Town town;
    town.set_name(entry.name("name").value_or("?"));
    town.set_owner(static_cast<Side>(
        entry.choice("owner", {"neutral", "red", "black"}).value_or(wire::NO_SIDE)));
    town.set_capital(entry.boolean("capital").value_or(false));
    if (!names.insert(fold_case(town.name())).second) {
      entry.complain("name", fmt::format("There is already a town called {}.", quote(town.name())));
    }
    const std::optional<Area> area = entry.area("at");
    if (!area) {
      continue;
    }
    if (const Verdict refusal = terrain.check_passable(*area)) {
      entry.complain("at", fmt::format("{} cannot be there: {}", town.name(), refusal->message()));
    } else if (!occupied[*area].empty()) {
      entry.complain("at", fmt::format("{} and {} are both at {}.", occupied[*area], town.name(),
                                       terrain.name(*area)));
    } else {
      occupied[*area] = town.name();
      town.set_area(*area);
      *map.add_towns() = town;
    }
  }
}

}  // namespace

bool read_map(const Section& root, wire::Setting& setting) {
  const std::optional<Section> section = root.section("map", {"[map]", {"rows", "towns"}, {}});
  if (!section || !read_terrain(*section, *setting.mutable_map())) {
    return false;
  }
  const Board terrain{setting};
  if (const Verdict refusal = terrain.check_connected()) {
    section->complain("rows", refusal->message());
  }
  read_towns(*section, terrain, *setting.mutable_map());
  // A capital that is missing because of a problem above needs no second complaint.
  if (!root.document().has_problems()) {
    for (const Side side : kSides) {
      if (Board{setting}.capitals(side).empty()) {
        section->complain("towns",
                          fmt::format("{} has no capital. Give one of its towns capital = true.",
                                      side_name(side)));
      }
    }
  }
  return true;
}

}  // namespace vedette::scenario
