// These tests read, measure and clean the pictures under maps.
#include <random>

#include "common/crypto/digest.h"
#include "server/host/campaign/campaign.h"
#include "server/scenario/pictures/picture_cleaning.h"
#include "server/scenario/scenario_reader.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// Returns a scenario with that picture, and what is wrong with it.
std::pair<journal::Scenario, std::string> with_picture(const std::string& bytes,
                                                       const std::string& more = "") {
  const TemporaryFolder folder;
  folder.write("Map.png", bytes);
  journal::Scenario read;
  const std::string problem = failure_of([&] {
    read = scenario::read_scenario(scenario_text({.map = "picture = 'map.PNG';" + more}),
                                   (folder.path() / "my.toml").string())
               .scenario;
  });
  return {read, problem};
}

TEST(MapPictures, KeepsItsPictureAndLaysTheGridOverIt) {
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

TEST(MapPictures, APhotographIsMeasuredAsItIsShown) {
  const wire::Backdrop turned =
      with_picture(source_file("tests/maps/turned.jpg")).first.setting().map().picture();
  EXPECT_EQ(fmt::format("{} {} by {}", turned.media_type(), turned.width(), turned.height()),
            "image/jpeg 100 by 160");
}

TEST(MapPictures, APngIsMeasuredAsItIsShown) {
  const wire::Backdrop turned =
      with_picture(source_file("tests/maps/turned.png")).first.setting().map().picture();
  EXPECT_EQ(fmt::format("{} by {}", turned.width(), turned.height()), "400 by 800");
}

TEST(MapPictures, AnOddJpegIsAcceptedUnlessItIsCutShort) {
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

/// Returns a JPEG's segment, with its marker and its length.
std::string jpeg_segment(char code, const std::string& data) {
  const std::size_t length = data.size() + 2;
  return std::string{'\xFF', code, static_cast<char>(length / 256), static_cast<char>(length)} +
         data;
}

TEST(MapPictures, APhotographKeepsOnlyItsPixelsOrientationAndColours) {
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

TEST(MapPictures, APngKeepsOnlyItsPixelsOrientationAndColours) {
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

TEST(MapPictures, CleaningAnyPictureTwiceChangesNothingMore) {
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

TEST(MapPictures, AStoredCampaignsPictureIsCleanedAsItIsLoaded) {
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

TEST(MapPictures, ABadPictureIsRefusedWithTheCause) {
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

}  // namespace
}  // namespace vedette::test
