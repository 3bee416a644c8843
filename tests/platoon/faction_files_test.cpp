// Factions and platoons in scenario files.
#include <string>
#include <tuple>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/base/limits.h"
#include "server/scenario/scenario_reader.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// Returns the error that the drill ladder has once `from` is replaced.
std::string fault_with(const std::string& from, const std::string& to) {
  std::string text = source_file("tests/fixtures/ladder.toml");
  text.replace(text.find(from), from.size(), to);
  return failure_of([&] { scenario::read_scenario(text, "ladder.toml"); });
}

TEST(FactionFiles, AGapOrAnOverlapNamesTheRoll) {
  EXPECT_EQ(fault_with("\"1-5\"", "\"1-3\""),
            "ladder.toml:30: Table 1 of Drill has a gap: no entry for a roll of 4 or 5.");
  EXPECT_EQ(
      fault_with("\"1-4\"", "\"1-5\""),
      "ladder.toml:39: Table 2 of Drill has an overlap: more than one entry for a roll of 5.");
  EXPECT_THAT(fault_with("\"d6\"", "\"2d6\""),
              AllOf(HasSubstr("a roll of 1, but its dice give 2 to 12"),
                    HasSubstr("roll of 7, 8, 9, 10, 11 or 12")));
  EXPECT_EQ(fault_with("\"1-5\"", "\"1 \u2013 5\""), "no failure");
  EXPECT_EQ(fault_with("roll = \"6\"", "roll = 6"), "no failure");
}

TEST(FactionFiles, EachMistakeHasItsCause) {
  for (const auto& [from, to, cause] :
       std::vector<std::tuple<std::string, std::string, std::string>>{
           {"\"d6\"", "\"d0\"", "is not dice"},
           {"\"d6\"", "\"D66\"", "its dice give 11 to 66"},
           {"\"d6\"", "\"99999999999d6\"", "is not dice"},
           {"\"1-5\"", "\"5-1\"", "from low to high"},
           {"\"1-5\"", "\"1-2000000000\"", "its dice give 1 to 6"},
           {"\"veteran\"", "\"vetran\"", "Did you mean \"veteran\""},
           {"\"hmg\"", "\"lmg\"", "\"kind\" must be"},
           {"\"T2\"", "\"t1\"", "two lines called"},
           {"\"Bravo\"", "\"alpha\"", "already a platoon"},
           {"\"Bravo\"", "\"Umpire\"", "cannot be called"},
           {"faction = \"Drill\"", "faction = \"Dril\"", "Did you mean \"Drill\""},
           {"add_specialist = \"Medic\"", "withhold_kit = \"AC2\"", "nothing called \"AC2\""},
           {"add_specialist = \"Medic\"", "change_class = { of = \"S1\" }", R"("by" or "to")"},
           {"name = \"Bravo\"", "name = \"Bravo\"\nsections = []", "at least one section"},
           {"rounds = 8", "jokers = 2", "unknown key"},
           {"mode = \"ladder\"", "", "needs mode"}}) {
    EXPECT_THAT(fault_with(from, to), HasSubstr(cause)) << to;
  }
}

TEST(FactionFiles, ALadderHoldsUpTo256Platoons) {
  std::string platoons;
  for (int number = 0; number < limits::kPlatoons; ++number) {
    platoons += typed_platoon(fmt::format("P{}", number));
  }
  EXPECT_EQ(founding_of(drill_ladder_text(platoons)).scenario().platoons_size(), 256);
  EXPECT_THAT(failure_of([&] { founding_of(drill_ladder_text(platoons + typed_platoon("More"))); }),
              HasSubstr("the limit is 256"));
}

TEST(FactionFiles, StrengthsAndDiceAreData) {
  const std::string text = drill_combined_text(
      {.red = "Alpha B2", .black = "Foe E2", .rules = "sp = { transport = 2, veteran = 9 }"});
  World world{founding_of(text), 1};
  EXPECT_EQ(sp_of(world.red().view().army()), 30);

  World county{founding_of(source_file("server/scenarios/county.toml"), "dice = [6, 6, 1, 10, 6]"),
               1};
  county.umpire()("start");
  EXPECT_THAT(county.red().news(), AllOf(HasSubstr("rolled 6+6 = 12: The blacksmith"),
                                         HasSubstr("rolled 10: A fortnight's camp")));
  EXPECT_EQ(county.red().state().board.setting().platoons().factions_size(), 4);
  EXPECT_EQ(county.red().state().board.rules().battles_per_halt(), 3);
}

}  // namespace

}  // namespace vedette::test
