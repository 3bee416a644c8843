#include "server/scenario/map/areas_reader.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "common/base/unicode.h"
#include "common/map/terrain.h"
#include "common/protocol/repeated.h"
#include "server/scenario/toml/entries.h"

namespace vedette::scenario {
namespace {

constexpr double kMaxCoordinate = 1e9;

/// Removes the blanks from a row that has them between all of its areas. A row that has only some
/// may mean them for areas.
std::string without_gaps(const std::string& row) {
  std::string spaced = row;
  std::ranges::replace(spaced, '\t', ' ');
  Strings cells = split(spaced, ' ');
  std::erase(cells, "");
  const bool is_spaced_out =
      !any_of(cells, [](const std::string& cell) { return character_count(cell) > 1; });
  return is_spaced_out && row.find("\t\t") == std::string::npos ? join(cells, "") : row;
}

std::string symbol_problem(const wire::Map& map, char32_t symbol) {
  if (symbol == U'\u2026') {
    return "A word processor has made three full stops into one ellipsis (\u2026). Type ... in its "
           "place.";
  }
  const std::string own = join(texts_of(map.terrains(),
                                        [](const wire::NamedTerrain& one) {
                                          return fmt::format("{} {}, ", one.symbol(), one.name());
                                        }),
                               "");
  return fmt::format(
      "{1} is not a terrain. Use . for open, {0}* woods, = river, ~ sea and ^ mountains.", own,
      symbol == U' ' || symbol == U'\t' ? "A blank" : quote(encode(std::u32string(1, symbol))));
}

std::optional<std::string> read_row(std::string_view row, wire::Map& map) {
  const int width = character_count(row);
  if (width > limits::kMapSide || map.rows() == limits::kMapSide) {
    return fmt::format("The map is larger than the limit of {0} by {0} areas.", limits::kMapSide);
  }
  map.set_rows(map.rows() + 1);
  for (const char32_t symbol : decode(row)) {
    const std::optional<wire::Terrain> terrain = parse_terrain(map, symbol);
    if (!terrain) {
      return symbol_problem(map, symbol);
    }
    map.add_terrain(*terrain);
  }

  // A faulty row says nothing of how long the others should be.
  if (map.columns() == 0) {
    map.set_columns(width);
  }
  if (width != map.columns()) {
    return fmt::format("Row {} of the map has {}, and the first row has {}.", map.rows(),
                       count_of(width, "area"), map.columns());
  }
  return std::nullopt;
}

bool read_rows_of_areas(const TomlTable& table, wire::Map& map) {
  const std::optional<std::string> text = table.text("rows");
  if (!text) {
    return false;
  }
  // The line is counted from the end, since TOML drops a line break after the opening quotes.
  int line = static_cast<int>(table.node("rows")->source().end.line) -
             static_cast<int>(std::ranges::count(*text, '\n'));
  bool usable = true;
  for (const std::string& written : split(*text, '\n')) {
    const std::string row = without_gaps(tidy(written));
    if (const std::optional<std::string> problem =
            row.empty() ? std::nullopt : read_row(row, map)) {
      table.toml_file().add_schema_problem(std::max(line, table.line("rows")), *problem);
      usable = false;
    }
    ++line;
  }
  if (usable && map.rows() == 0) {
    table.add_problem("rows", "The map has no rows.");
  }
  return usable && map.rows() > 0;
}

std::optional<wire::Spot> spot_at(double x, double y, int line, TomlFile& toml_file) {
  // The comparison is this way round so that it refuses nan too.
  const bool is_near = std::abs(x) <= kMaxCoordinate && std::abs(y) <= kMaxCoordinate;
  if (!is_near) {
    toml_file.add_problem(line, fmt::format("A point must be within {:.0f} of 0.", kMaxCoordinate));
    return std::nullopt;
  }
  wire::Spot spot;
  spot.set_x(x);
  spot.set_y(y);
  return spot;
}

void read_outline(const TomlTable& entry, wire::Site& place) {
  const toml::array& points = entry.list("outline");
  if (entry.node("outline") != nullptr &&
      (points.size() < 3 || points.size() > limits::kOutlinePoints)) {
    return entry.add_problem(
        "outline", fmt::format("The outline of {} has {}. It needs from 3 to {}.", place.name(),
                               count_of(std::ssize(points), "point"), limits::kOutlinePoints));
  }
  for (const toml::node& point : points) {
    if (const std::optional<wire::Spot> corner = read_spot(point, entry.toml_file())) {
      *place.add_outline() = *corner;
    }
  }
}

bool read_places(const TomlTable& table, wire::Map& map) {
  const std::vector<wire::Terrain> terrains = terrains_of(map);
  const Strings words =
      texts_of(terrains, [&map](wire::Terrain one) { return terrain_word(map, one); });
  std::set<std::string> names;
  std::map<std::pair<double, double>, std::string> spots;
  bool are_named = true;
  for (const TomlTable& entry :
       entries_of(table, "The map", "places",
                  {"A place", {"name", "x", "y"}, {"terrain", "outline"}}, limits::kAreas)) {
    wire::Site& place = *map.add_places();
    place.set_name(distinct_name(entry, "place", names));
    are_named = are_named && entry.node("name") != nullptr;
    map.add_terrain(
        terrains.at(static_cast<std::size_t>(entry.choice("terrain", words).value_or(0))));
    read_outline(entry, place);
    const std::optional<double> x = entry.number("x");
    const std::optional<double> y = entry.number("y");
    const std::optional<wire::Spot> spot =
        x && y ? spot_at(*x, *y, entry.line("x"), entry.toml_file()) : std::nullopt;
    if (!spot) {
      continue;
    }
    *place.mutable_spot() = *spot;
    if (const auto [other, is_new] = spots.try_emplace({*x, *y}, place.name()); !is_new) {
      entry.add_problem("x", fmt::format("{} and {} are at the same point. Move one of them.",
                                         other->second, place.name()));
    }
  }
  return are_named && !map.places().empty() && map.places_size() <= limits::kAreas;
}

}  // namespace

bool read_areas(const TomlTable& table, wire::Map& map) {
  const bool has_places = map.shape() == wire::Map::PLACES;
  const char* const wanted = has_places ? "places" : "rows";
  if (const char* const unwanted = has_places ? "rows" : "places";
      table.node(unwanted) != nullptr) {
    table.add_problem(unwanted, has_places ? R"(A map of places has no "rows".)"
                                           : R"(A map with "places" needs shape = "places".)");
    return false;
  }
  if (table.node(wanted) == nullptr) {
    table.add_problem("", fmt::format("[map] needs {}.", quote(wanted)));
    return false;
  }
  return has_places ? read_places(table, map) : read_rows_of_areas(table, map);
}

std::optional<wire::Spot> read_spot(const toml::node& node, TomlFile& toml_file) {
  const toml::array* pair = node.as_array();
  if (pair == nullptr || pair->size() != 2 || !pair->front().is_number() ||
      !pair->back().is_number()) {
    toml_file.add_schema_problem(line_of(node), "A point is two numbers, such as [120, 45].");
    return std::nullopt;
  }
  const auto number = [](const toml::node& one) { return one.value_or(2 * kMaxCoordinate); };
  return spot_at(number(pair->front()), number(pair->back()), line_of(node), toml_file);
}

}  // namespace vedette::scenario
