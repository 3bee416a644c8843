#include "server/scenario/map/scenery_reader.h"

#include "common/base/limits.h"
#include "server/scenario/map/areas_reader.h"

namespace vedette::scenario {
namespace {

wire::Scenery scenery_in(const TomlTable& entry) {
  wire::Scenery scenery;
  scenery.set_kind(static_cast<wire::Scenery::Kind>(
      entry.choice("kind", {"river", "frontier", "woods", "hills", "water"})
          .value_or(wire::Scenery::RIVER)));
  scenery.set_name(entry.name("name").value_or(""));
  const bool is_line =
      scenery.kind() == wire::Scenery::RIVER || scenery.kind() == wire::Scenery::FRONTIER;
  const std::size_t min_points = is_line ? 2 : 3;
  const toml::array& points = entry.list("points");
  if (entry.node("points") != nullptr &&
      (points.size() < min_points || points.size() > limits::kOutlinePoints)) {
    entry.add_problem("points", fmt::format("This scenery has {}. It needs from {} to {}.",
                                            count_of(std::ssize(points), "point"), min_points,
                                            limits::kOutlinePoints));
    return scenery;
  }
  for (const toml::node& point : points) {
    if (const std::optional<wire::Spot> spot = read_spot(point, entry.toml_file())) {
      *scenery.add_spots() = *spot;
    }
  }
  return scenery;
}

}  // namespace

void read_scenery(const TomlTable& table, wire::Map& map) {
  if (table.node("scenery") == nullptr) {
    return;
  }
  if (map.shape() != wire::Map::PLACES) {
    return table.add_problem("scenery", R"(Only a map of places has "scenery".)",
                             "A grid is drawn from the terrain in its rows.");
  }
  for (const TomlTable& entry :
       table.subtables("scenery", {"Scenery", {"kind", "points"}, {"name"}})) {
    if (map.scenery_size() == limits::kScenery) {
      return entry.add_problem(
          "", fmt::format("A map may have {} pieces of scenery.", limits::kScenery));
    }
    *map.add_scenery() = scenery_in(entry);
  }
}

}  // namespace vedette::scenario
