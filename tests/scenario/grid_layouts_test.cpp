// The workshop lays out grids for itself, and tests/web/grid_layouts.test.mjs holds it to the same
// fixture. So an area that the host draws over a picture is where the players will see it.
#include <algorithm>

#include "common/formats/json.h"
#include "common/map/layout.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

wire::Spot fixture_spot(const Json& point) {
  wire::Spot spot;
  spot.set_x(point.at(0));
  spot.set_y(point.at(1));
  return spot;
}

wire::Map fixture_map(const Json& fixture) {
  wire::Map map;
  const auto* shape = std::ranges::find(kShapeWords, fixture.at("shape").get<std::string>());
  map.set_shape(static_cast<wire::Map::Shape>(shape - kShapeWords.begin()));
  map.set_columns(fixture.at("columns"));
  map.set_rows(fixture.at("rows"));
  map.set_shifts_odd(fixture.contains("shift"));
  // Without a picture, the fixture's coordinates are the drawing's own.
  wire::Backdrop& picture = *map.mutable_picture();
  picture.set_width(fixture.at("size").at(0));
  picture.set_height(fixture.at("size").at(1));
  if (fixture.contains("picture_grid")) {
    *picture.mutable_first() = fixture_spot(fixture.at("picture_grid").at("first"));
    *picture.mutable_last() = fixture_spot(fixture.at("picture_grid").at("last"));
  }
  return map;
}

TEST(GridLayouts, PutEachAreaWhereTheWorkshopDoes) {
  const Json fixtures = Json::parse(source_file("tests/fixtures/grid-layouts.json"));
  ASSERT_FALSE(fixtures.empty());
  for (const Json& fixture : fixtures) {
    SCOPED_TRACE(fixture.at("case").get<std::string>());
    const wire::Map map = fixture_map(fixture);
    const std::shared_ptr<const Layout> layout = make_layout(map, {});
    const Rect frame = layout->frame_for(map.picture());
    const auto on_picture = [&](Point point) {
      return Json::array({1.0 * (point.x - frame.x) * map.picture().width() / frame.width,
                          1.0 * (point.y - frame.y) * map.picture().height() / frame.height});
    };
    for (const auto& [name, middle] : fixture.at("middles").items()) {
      EXPECT_EQ(on_picture(layout->middle(layout->parse(name).value())), middle) << name;
    }
    Json outline = Json::array();
    for (const Point corner : layout->outline(layout->parse("A1").value())) {
      outline.push_back(on_picture(corner));
    }
    EXPECT_EQ(outline, fixture.at("first_outline"));
  }
}

}  // namespace
}  // namespace vedette::test
