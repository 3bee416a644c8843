// "vedette-server simulate", as a process and as a page.
#include <filesystem>
#include <string>

#include <gmock/gmock.h>

#include "common/platform/files.h"
#include "tests/support/browser.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

TEST(Simulate, ReportsTheSameAsTextAndAsJsonAndStoresNothing) {
  const Club club;
  Strings command{"vedette-server", "simulate", "drill",   "--games", "20",
                  "--seed",         "3",        "--black", "easy"};
  const ProcessResult text = club.run(command);
  EXPECT_EQ(text.error, "") << "there is no progress bar on a pipe";
  command.emplace_back("--json");
  const Json json = Json::parse(club.run(command).out);
  const Json& wins = json["wins"];
  EXPECT_EQ(wins["red"].get<int>() + wins["black"].get<int>() + wins["draw"].get<int>(), 20);
  EXPECT_THAT(text.out,
              AllOf(HasSubstr("20 campaigns with seed 3. Red's bot was normal and Black's easy"),
                    testing::ContainsRegex("Red .West. +" + wins["red"].dump() + " "),
                    HasSubstr("Midford (D2)")));
  EXPECT_GT(json["battlefields"]["D2"], 0);
  EXPECT_TRUE(std::filesystem::is_empty(club.home().path()));
}

TEST(Simulate, NamesWhatIsWrong) {
  const Club club;
  club.home().write("taken.html", "mine");
  for (const auto& [arguments, cause] : std::vector<std::pair<Strings, std::string>>{
           {{"ladder"}, "A ladder has no map"},
           {{"drill", "--games", "0"}, "--games"},
           {{"drill", "--seed", "x"}, "--seed"},
           {{"drill", "--red", "brutal"}, "brutal"},
           {{"drill", "--html", "taken.html"}, "taken.html"}}) {
    Strings command{"vedette-server", "simulate"};
    append(command, arguments);
    const ProcessResult refused = club.run(command);
    EXPECT_NE(refused.status, 0);
    EXPECT_THAT(refused.error, HasSubstr(cause));
  }
  EXPECT_EQ(read_file(club.home().path() / "taken.html"), "mine");
}

TEST(Simulate, WritesAPageWithChartsThatFitsAPhone) {
  const Club club;
  std::string scenario = source_file("server/scenarios/frontier.toml");
  for (const std::string name : {"Frontier", "Paris", "France"}) {
    scenario.replace(scenario.find('"' + name), name.size() + 1, "\"<img src=x>" + name);
  }
  club.home().write("ours.toml", scenario);
  ASSERT_EQ(
      club.run({"vedette-server", "simulate", "ours.toml", "--games", "10", "--html", "odds.html"})
          .status,
      0);
  Browser phone{club, "file://" + (club.home().path() / "odds.html").string(), 360, 740};
  EXPECT_THAT(phone.await("Most fought over"), HasSubstr("<img src=x>France"));
  EXPECT_EQ(phone.evaluate("document.images.length"), 0);
  EXPECT_EQ(phone.evaluate("document.querySelectorAll('svg.bars').length"), 4);
  EXPECT_GT(phone.evaluate("document.querySelectorAll('circle.heat').length"), 1);
  EXPECT_FALSE(phone.overflows());
}

}  // namespace
}  // namespace vedette::test
