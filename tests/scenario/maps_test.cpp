// Reading maps of every shape, with their pictures; and writing them again.

#include <random>
#include <set>

#include "common/crypto/digest.h"
#include "common/drawing/map_svg.h"
#include "server/admin/scenario_text.h"
#include "server/host/campaign/campaign.h"
#include "server/scenario/files/built_ins.h"
#include "server/scenario/pictures/picture_cleaning.h"
#include "server/scenario/scenario_reader.h"
#include "tests/support/process.h"
#include "tests/support/setup.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

std::string remarks_on_map(const std::string& text) {
  std::string warnings;
  const std::string problems = failure_of([&] {
    warnings = join(
        texts_of(scenario::read_scenario(text, "my.toml").warnings, scenario::remark_text), "\n");
  });
  return problems == "no failure" ? "warning: " + warnings : problems;
}

std::string places_with(const std::string& from, const std::string& to) {
  std::string text = source_file("tests/maps/places.toml");
  return text.replace(text.find(from), from.size(), to);
}

TEST(MapFiles, TheTestMapsHaveNothingToWarnOf) {
  for (const char* map : kTestMaps) {
    EXPECT_EQ(remarks_on_map(source_file(fmt::format("tests/maps/{}.toml", map))), "warning: ");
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
    EXPECT_THAT(remarks_on_map(scenario_text({.rows = "...... ...... ..~...", .map = map})),
                AllOf(StartsWith("my.toml:"), HasSubstr(cause)));
  }
  for (const auto& [map, doubt] :
       {std::pair{"roads = [['A1', 'D1']]", "one step apart"},
        {"barriers = [['A1', 'D1']]", "does nothing"},
        {"roads = [['A1', 'B1']]; barriers = [['B1', 'A1']]", "For a bridge"}}) {
    EXPECT_THAT(remarks_on_map(scenario_text({.map = map})),
                AllOf(StartsWith("warning"), HasSubstr(doubt)));
  }
  EXPECT_THAT(remarks_on_map(scenario_text({.rules = "swift = ['infantery']"})),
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
    EXPECT_THAT(remarks_on_map(places_with(from, to)),
                AllOf(HasSubstr(cause), Not(HasSubstr("\n"))));
  }
}

TEST(MapFiles, EachIslandIsNamedAndTheLargestIsTheMainland) {
  EXPECT_THAT(remarks_on_map(source_file("tests/fixtures/islands.toml")),
              EndsWith("North Isle and South Isle cannot be reached from Oakhithe. Add a link to "
                       "each."));
  EXPECT_THAT(remarks_on_map(scenario_text({.rows = ".~.... ~~.... ......"})),
              HasSubstr("A1 cannot be reached from C1. Add a link to it."));
}

TEST(MapFiles, AnAreaHasAtMost32Neighbours) {
  const auto with_links = [](int count) {
    std::string links;
    for (int other = 0; other < count; ++other) {
      links += fmt::format("['A1', '{}'],", area_name(area_at(2 + other / 3, other % 3)));
    }
    return remarks_on_map(scenario_text(
        {.rows = repeat(repeat(".", 16) + " ", 3), .map = fmt::format("links = [{}]", links)}));
  };
  EXPECT_EQ(with_links(29), "warning: ");
  EXPECT_THAT(with_links(30), HasSubstr("A1 has 33 neighbours; the limit is 32."));
}

/// The scenario, or what is wrong with it.
std::pair<journal::Scenario, std::string> with_picture(const std::string& bytes,
                                                       const std::string& more = "") {
  const TemporaryFolder folder;
  folder.write("Map.png", bytes);
  journal::Scenario read;
  const std::string problem = failure_of([&] {
    read = scenario::read_scenario(scenario_text({.map = "picture = 'map.PNG';" + more}),
                                   folder.path() / "my.toml")
               .scenario;
  });
  return {read, problem};
}

TEST(MapFiles, KeepsItsPictureAndLaysTheGridOverIt) {
  const std::string png = source_file("tests/maps/plain.png");
  const journal::Scenario read =
      with_picture(png, "picture_grid = { first = [20, 30], last = [120, 70] }").first;
  EXPECT_EQ(read.picture(), png);
  const Board board{read.setting()};
  EXPECT_EQ(board.map().picture().hash(), sha256(png));
  // Twenty pixels make an area, and the first one's middle is at 20, 20.
  const Rect frame = board.layout().frame_for(board.map().picture());
  EXPECT_THAT((std::array{frame.x, frame.y, frame.width, frame.height}),
              ElementsAre(-20, -40, 320, 200));
}

TEST(MapFiles, APhotographIsMeasuredAsItIsShown) {
  const wire::Backdrop turned =
      with_picture(source_file("tests/maps/turned.jpg")).first.setting().map().picture();
  EXPECT_EQ(fmt::format("{} {} by {}", turned.media_type(), turned.width(), turned.height()),
            "image/jpeg 100 by 160");
}

TEST(MapFiles, APngIsMeasuredAsItIsShown) {
  const wire::Backdrop turned =
      with_picture(source_file("tests/maps/turned.png")).first.setting().map().picture();
  EXPECT_EQ(fmt::format("{} by {}", turned.width(), turned.height()), "400 by 800");
}

TEST(MapFiles, AnOddJpegIsAcceptedUnlessItIsCutShort) {
  for (const char* name : {"odd-scan-header.jpg", "stray-bytes.jpg"}) {
    const std::string jpeg = source_file(fmt::format("tests/maps/{}", name));
    const std::size_t tables = jpeg.find("\xFF\xDB");
    const std::string padded = jpeg.substr(0, tables) + "stray" + jpeg.substr(tables);
    for (const std::string& whole : {jpeg, padded}) {
      EXPECT_EQ(with_picture(whole).second, "no failure") << name;
      const std::string half = whole.substr(0, whole.size() / 2);
      for (const std::string& cut : {half, half + "\xFF\xD9", half + std::string(9000, '\0')}) {
        EXPECT_THAT(with_picture(cut).second, HasSubstr("damaged or cut short")) << name;
      }
    }
  }
}

/// This is a JPEG's segment, with its marker and its length.
std::string jpeg_segment(char code, const std::string& data) {
  const std::size_t length = data.size() + 2;
  return std::string{'\xFF', code, static_cast<char>(length / 256), static_cast<char>(length)} +
         data;
}

TEST(MapFiles, APhotographKeepsOnlyItsPixelsOrientationAndColours) {
  using namespace std::string_literals;
  const std::string turned = source_file("tests/maps/turned.jpg");
  const std::size_t tables = turned.find("\xFF\xDB");
  const std::string start =
      turned.substr(0, tables) + jpeg_segment('\xE2', "ICC_PROFILE\0\1\1colours"s);
  const std::string rest = turned.substr(tables, turned.size() - tables - 2);
  std::string notes = jpeg_segment('\xFE', "A comment") + jpeg_segment('\xE1', "Exif\0\0Again"s);
  for (char code = '\xE0'; code != '\xF0'; ++code) {
    notes += jpeg_segment(code, "Taken at home");
  }
  const std::string second_picture = source_file("tests/maps/located.jpg");
  const journal::Scenario read =
      with_picture(start + notes + rest + notes + "\xFF\xD9" + second_picture).first;
  EXPECT_EQ(read.picture(), start + rest + "\xFF\xD9");
  EXPECT_EQ(read.setting().map().picture().hash(), sha256(read.picture()));
  EXPECT_THAT(with_picture(second_picture).first.picture(),
              AllOf(StartsWith("\xFF\xD8"), Not(HasSubstr("Exif"))));
}

TEST(MapFiles, APngKeepsOnlyItsPixelsOrientationAndColours) {
  using namespace std::string_literals;
  const std::string turned = source_file("tests/maps/turned.png");
  const std::size_t pixels = turned.find("IDAT") - 4;
  const std::size_t end = turned.rfind("IEND") - 4;
  const std::string start = turned.substr(0, pixels) + "\0\0\0\1sRGB\0\xAE\xCE\x1C\xE9"s;
  const std::string rest = turned.substr(pixels, end - pixels);
  std::string notes;
  for (const char* type : {"tEXt", "iTXt", "zTXt", "tIME", "eXIf", "caBX"}) {
    notes += "\0\0\0\4"s + type + "Home" + "0000";
  }
  EXPECT_EQ(
      with_picture(start + notes + rest + notes + turned.substr(end) + "Home").first.picture(),
      start + rest + turned.substr(end));
}

TEST(MapFiles, CleaningAnyPictureTwiceChangesNothingMore) {
  std::mt19937 random{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): a failure must repeat.
  for (const char* name : {"plain.png", "turned.png", "turned.jpg", "located.jpg"}) {
    for (int trial = 0; trial < 300; ++trial) {
      std::string file = source_file(fmt::format("tests/maps/{}", name));
      file.at(8 + random() % 300) = static_cast<char>(random());
      const std::string clean = scenario::clean_picture(file);
      ASSERT_EQ(scenario::clean_picture(clean), clean) << name << ", trial " << trial;
    }
  }
}

TEST(MapFiles, AStoredCampaignsPictureIsCleanedAsItIsLoaded) {
  const std::string original = source_file("tests/maps/located.jpg");
  journal::Founding founding;
  journal::Scenario& stored = *founding.mutable_scenario() = with_picture(original).first;
  const std::string clean = stored.picture();
  stored.set_picture(original);
  stored.mutable_setting()->mutable_map()->mutable_picture()->set_hash(sha256(original));
  const host::Campaign campaign{founding};
  EXPECT_EQ(campaign.picture(), clean);
  EXPECT_EQ(campaign.game().board().map().picture().hash(), sha256(clean));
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

TEST(MapFiles, ABadPictureIsRefusedWithTheCause) {
  const std::string png = source_file("tests/maps/plain.png");
  const std::string jpeg = source_file("tests/maps/turned.jpg");
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
           {"GIF89a", "not a PNG or a JPEG"},
           {png.substr(0, png.size() / 2), "damaged or cut short"},
           {jpeg.substr(0, jpeg.size() - 200), "damaged or cut short"},
           {jpeg.substr(0, 30), "damaged or cut short"},
           {png + std::string(limits::kPictureBytes, '\0'), "larger than the limit of 8 MiB"},
           {source_file("tests/maps/too-wide.png"), "8193 by 1 pixels, and the limit is 8192"}}) {
    EXPECT_THAT(with_picture(bytes).second, HasSubstr(cause));
  }
  EXPECT_THAT(with_picture(png, "picture_grid = { first = [20, 30], last = [900, 70] }").second,
              HasSubstr("off the picture, which is 160 by 100"));
  EXPECT_THAT(with_picture(png, "picture_grid = { first = [120, 70], last = [20, 30] }").second,
              HasSubstr("below and to the right"));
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
