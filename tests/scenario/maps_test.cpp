// These tests read maps of every shape and write them again.

#include <set>

#include "common/drawing/map_svg.h"
#include "server/admin/scenario_text.h"
#include "server/scenario/files/built_ins.h"
#include "server/scenario/scenario_reader.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

std::string diagnostics_of_map(const std::string& text) {
  std::string warnings;
  const std::string problems = failure_of([&] {
    warnings =
        join(texts_of(scenario::read_scenario(text, "my.toml").warnings, scenario::diagnostic_text),
             "\n");
  });
  return problems == "no failure" ? "warning: " + warnings : problems;
}

std::string places_with(const std::string& from, const std::string& to) {
  std::string text = source_file("tests/maps/places.toml");
  return text.replace(text.find(from), from.size(), to);
}

TEST(MapFiles, TheTestMapsHaveNothingToWarnOf) {
  for (const char* map : kTestMaps) {
    EXPECT_EQ(diagnostics_of_map(source_file(fmt::format("tests/maps/{}.toml", map))), "warning: ");
  }
}

TEST(MapFiles, AFaultyWayOrLabelIsNamed) {
  for (const auto& [map, cause] : std::vector<std::pair<std::string, std::string>>{
           {"roads = ['A1', 'B1']", "Each road is a list of its own"},
           {"roads = [['A1']]", "needs at least two areas"},
           {"links = [['A1', 'a1']]", "from A1 to itself"},
           {"links = [['A1', 'Z9']]", "Z9 is off the map"},
           {"links = [['A1', 'C3']]", "C3 is sea"},
           {"barriers = [['A1', 'B1'], ['A1', 'A2'], ['A1', 'B2']]", "cannot be reached"},
           {"labels = [{ text = 'Moor', at = 'Z9' }]", "Z9 is off the map"},
           {"shift = 'odd'", "Only hexes"},
           {"picture_grid = { first = [1, 1], last = [9, 9] }", "goes with a \"picture\""},
           {"places = []", "needs shape = \"places\""}}) {
    EXPECT_THAT(diagnostics_of_map(scenario_text({.rows = "...... ...... ..~...", .map = map})),
                AllOf(StartsWith("my.toml:"), HasSubstr(cause)));
  }
  for (const auto& [map, warning] :
       {std::pair{"roads = [['A1', 'D1']]", "one step apart"},
        {"barriers = [['A1', 'D1']]", "does nothing"},
        {"roads = [['A1', 'B1']]; barriers = [['B1', 'A1']]", "For a bridge"}}) {
    EXPECT_THAT(diagnostics_of_map(scenario_text({.map = map})),
                AllOf(StartsWith("warning"), HasSubstr(warning)));
  }
  EXPECT_THAT(diagnostics_of_map(scenario_text({.rules = "swift = ['infantery']"})),
              HasSubstr("Did you mean \"infantry\"?"));
}

TEST(MapFiles, AFaultyPlaceIsNamedOnce) {
  for (const auto& [from, to, cause] :
       std::vector<std::tuple<std::string, std::string, std::string>>{
           {R"("Cold Ash", "Tarn)", R"("Cold Ahs", "Tarn)",
            R"("Cold Ahs" is not a place on the map. Did you mean "Cold Ash"?)"},
           {"x = 190, y = 70", "x = 60, y = 200", "Oakhithe and High Scar are at the same point"},
           {"x = 190", "x = nan", "within 1000000000"},
           {"x = 190", "x = '190'", "must be a number"},
           {"y = 70", "y = 70, outline = [[1, 2], [3, 4]]",
            "has 2 points. It needs from 3 to 1000."},
           {"\"woods\"", "\"wood\"", "Did you mean \"woods\""},
           {"\"Gull Quay\"", "\"Münster\"", "is the name of another place"},
           {R"(["St Anne, Ferry", "Gull Isle", 'The "Gap"'],)", "",
            "Gull Isle cannot be reached"}}) {
    EXPECT_THAT(diagnostics_of_map(places_with(from, to)),
                AllOf(HasSubstr(cause), Not(HasSubstr("\n"))));
  }
}

TEST(MapFiles, EachIslandIsNamedAndTheLargestIsTheMainland) {
  EXPECT_THAT(diagnostics_of_map(source_file("tests/fixtures/islands.toml")),
              EndsWith("North Isle and South Isle cannot be reached from Oakhithe. Add a link to "
                       "each."));
  EXPECT_THAT(diagnostics_of_map(scenario_text({.rows = ".~.... ~~.... ......"})),
              HasSubstr("A1 cannot be reached from C1. Add a link to it."));
}

TEST(MapFiles, AnAreaHasAtMost32Neighbours) {
  const auto with_links = [](int count) {
    std::string links;
    for (int other = 0; other < count; ++other) {
      links += fmt::format("['A1', '{}'],", area_name(area_at(2 + other / 3, other % 3)));
    }
    return diagnostics_of_map(scenario_text(
        {.rows = repeat(repeat(".", 16) + " ", 3), .map = fmt::format("links = [{}]", links)}));
  };
  EXPECT_EQ(with_links(29), "warning: ");
  EXPECT_THAT(with_links(30), HasSubstr("A1 has 33 neighbours; the limit is 32."));
}

TEST(MapFiles, TheTerrainOfAPlaceIsDrawnWithAPictureOrWithout) {
  wire::Setting setting = founding_of(source_file("tests/maps/places.toml")).scenario().setting();
  for (const bool has_picture : {false, true}) {
    if (has_picture) {
      setting.mutable_map()->mutable_picture()->set_width(800);
    }
    std::set<std::string> drawings;
    for (const wire::Terrain terrain :
         {wire::OPEN, wire::WOODS, wire::RIVER, wire::SEA, wire::MOUNTAINS}) {
      // No way leads to it, so only its terrain can change the drawing.
      wire::Setting changed = setting;
      changed.mutable_map()->add_places();
      changed.mutable_map()->add_terrain(terrain);
      drawings.insert(ground_svg(Board{changed}).str());
    }
    EXPECT_EQ(drawings.size(), 5U) << has_picture;
  }
}

TEST(MapFiles, FaultySceneryIsNamed) {
  const auto with = [](const std::string& scenery) {
    return diagnostics_of_map(
        places_with("towns =", fmt::format("scenery = [{}]\ntowns =", scenery)));
  };
  const std::string river = "{ kind = 'River', points = [[0, 0], [1e6, 9]] },";
  EXPECT_EQ(with(repeat(river, 200)), "warning: ");
  EXPECT_THAT(with(repeat(river, 201)), HasSubstr("may have 200 pieces of scenery"));
  EXPECT_THAT(with("{ kind = 'wood', points = [[0, 0], [9, 9]] }"), HasSubstr("woods"));
  EXPECT_THAT(with("{ kind = 'hills', points = [[0, 0], [9, 9]] }"), HasSubstr("It needs from 3"));
  EXPECT_THAT(with("{ kind = 'river', points = [0, 9] }"), HasSubstr("A point is two numbers"));
  EXPECT_THAT(diagnostics_of_map(scenario_text({.map = "scenery = []"})),
              HasSubstr("Only a map of places"));
}

TEST(MapFiles, TheWorkshopWritesWhatItRead) {
  Strings texts = texts_of(scenario::built_in_names(),
                           [](const std::string& name) { return scenario::built_in_text(name); });
  append(texts, texts_of(kTestMaps, [](const char* map) {
           return source_file(fmt::format("tests/maps/{}.toml", map));
         }));
  texts.push_back(source_file("tests/fixtures/ladder.toml"));
  for (const std::string& text : texts) {
    const std::string written = admin::toml_of(admin::json_of(toml::parse(text)));
    EXPECT_TRUE(same(founding_of(written), founding_of(text))) << written;
  }
}

}  // namespace
}  // namespace vedette::test
