#include "tests/bench/scenarios.h"

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/map/board.h"
#include "common/map/grid.h"
#include "common/map/grid_areas.h"
#include "server/scenario/open_scenario.h"
#include "server/scenario/scenario_reader.h"

namespace vedette::bench {
namespace {

constexpr int kNoLimit = 10'000;

}  // namespace

journal::Scenario long_frontier() {
  journal::Scenario scenario = scenario::open_scenario("frontier").scenario;
  scenario.mutable_setting()->mutable_rules()->set_max_packs(kNoLimit);
  scenario.mutable_setting()->mutable_rules()->set_max_battles(kNoLimit);
  return scenario;
}

journal::Scenario endless_frontier() {
  journal::Scenario scenario = long_frontier();
  scenario.mutable_setting()->mutable_rules()->set_reconnaissance(0, wire::Rules::PINNED);
  return scenario;
}

journal::Scenario endless_powers(int sides) {
  constexpr int kSize = 24;
  Strings towns;
  std::string armies;
  for (int side = 0; side < sides; ++side) {
    towns.push_back(
        fmt::format("{{ name = 'Town {0}', at = '{1}', owner = 'Power {0}', capital = true }}",
                    side, area_name(area_at(2 + side % 4 * 6, 5 + side / 4 * 12))));
    armies += fmt::format("[[sides]]\nname = 'Power {}'\n", side);
    for (int corps = 0; corps < 4; ++corps) {
      armies += fmt::format(
          "[[sides.formations]]\nname = 'Corps {}'\nunits = [{{ name = 'Foot', type = 'infantry', "
          "sp = 4 }}]\n",
          corps);
    }
  }
  const std::string text = fmt::format(
      "format = 1\nname = 'Powers'\n[rules]\nmax_packs = {}\nreconnaissance = {{ 1 = 'pinned' "
      "}}\n[map]\nrows = \"\"\"\n{}\n\"\"\"\ntowns = [{}]\n{}",
      kNoLimit, join(Strings(kSize, std::string(kSize, '.')), "\n"), join(towns, ", "), armies);
  return scenario::read_scenario(text, "powers").scenario;
}

journal::Scenario ten_times_the_area(journal::Scenario scenario) {
  const Board original{scenario.setting()};
  wire::Map& map = *scenario.mutable_setting()->mutable_map();
  map.set_columns(map.columns() * 10 / 3);
  map.set_rows(map.rows() * 3);
  map.clear_terrain();
  for (int row = 0; row < map.rows(); ++row) {
    for (int column = 0; column < map.columns(); ++column) {
      const Area area = original.layout().grid()->at({column, row});
      map.add_terrain(area == wire::NO_AREA ? wire::OPEN : original.terrain(area));
    }
  }
  return scenario;
}

journal::Scenario with_max_places(journal::Scenario scenario) {
  const Board original{scenario.setting()};
  wire::Map& map = *scenario.mutable_setting()->mutable_map();
  map.set_shape(wire::Map::PLACES);
  map.clear_terrain();
  // The largest grid's ids are those of the longest list, so the towns stay where they are.
  const AreaNumbering all{limits::kMapSide, limits::kAreas};
  for (const Area area : all.areas()) {
    wire::Site& place = *map.add_places();
    place.set_name("Place " + area_name(area));
    place.mutable_spot()->set_x(column_of(area));
    place.mutable_spot()->set_y(row_of(area));
    map.add_terrain(original.contains(area) ? original.terrain(area) : wire::OPEN);
    for (const Point way : {Point{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
      const Point cell = Point{column_of(area), row_of(area)} + way;
      if (Rect{0, 0, limits::kMapSide, limits::kMapSide}.contains(cell)) {
        wire::Chain& link = *map.add_links();
        link.add_areas(area);
        link.add_areas(area_at(cell.x, cell.y));
      }
    }
  }
  return scenario;
}

journal::Scenario ten_times_the_formations(journal::Scenario scenario) {
  for (Repeated<wire::Troops>* army : {scenario.mutable_red(), scenario.mutable_black()}) {
    for (const wire::Troops& model : Repeated<wire::Troops>{*army}) {
      for (int copy = 2; copy <= 10; ++copy) {
        (*army->Add() = model).set_formation(fmt::format("{} {}", model.formation(), copy));
      }
    }
  }
  return scenario;
}

journal::Scenario on_a_larger_scale(journal::Scenario scenario) {
  const Board original{scenario.setting()};
  scenario = ten_times_the_area(std::move(scenario));
  wire::Map& map = *scenario.mutable_setting()->mutable_map();
  const wire::Map& was = original.map();
  for (int index = 0; index < map.terrain_size(); ++index) {
    map.set_terrain(index,
                    original.terrain(area_at(index % map.columns() * was.columns() / map.columns(),
                                             index / map.columns() * was.rows() / map.rows())));
  }
  for (wire::Town& town : *map.mutable_towns()) {
    town.set_area(area_at((2 * column_of(town.area()) + 1) * map.columns() / (2 * was.columns()),
                          (2 * row_of(town.area()) + 1) * map.rows() / (2 * was.rows())));
  }
  return scenario;
}

}  // namespace vedette::bench
