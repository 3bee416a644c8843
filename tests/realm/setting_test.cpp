// A scenario's own terrain, links, months and numbers, and the mistakes that it is refused for.

#include "tests/support/realm_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

TEST(OwnSetting, TerrainAndLinksCostWhatTheScenarioSays) {
  World world{{.black = "Foe F3 4",
               .cards = kRedCards,
               .rows = "...... ..d... ......",
               .map = "terrains = [{ name = 'desert', cost = 3 }];links = [{ between = ['C2', "
                      "'F1'], cost = 2 }]"}};
  const auto after = [&red = world.red()](const char* steps) {
    red(steps);
    return red.army();
  };
  EXPECT_EQ(after("move Van C2; move Van C2"), "Van B2 4");
  EXPECT_EQ(after("move Van C2"), "Van C2 4");
  EXPECT_EQ(after("move Van F1"), "Van C2 4");
  EXPECT_EQ(after("move Van F1"), "Van F1 4");
}

TEST(OwnSetting, HexesGoByTheirPrintedNumbers) {
  World world{{.cards = kRedCards, .map = "numbered_from = '0101'", .shape = "flat-hexes"}};
  world.red()("move Van 0203");
  EXPECT_THAT(world.red().news(), HasSubstr("0202 to 0203"));
}

TEST(OwnSetting, MonthsAreRealAndThereIsNoYearNought) {
  World world{
      {.cards = kRedCards,
       .more = "[calendar];start = 'November 1 BC';months_per_turn = 1;cards_per_turn = 1"}};
  world.red()("end; end");
  EXPECT_THAT(world.red().news(), AllOf(HasSubstr("November 1 BC"), HasSubstr("December 1 BC"),
                                        HasSubstr("January AD 1")));
}

TEST(RealmScenarios, AMistakeIsRefusedWithItsLine) {
  const auto refusal_of = [](const ScenarioSpec& spec) {
    return failure_of([&spec] { founding_of(scenario_text(spec)); });
  };
  for (const auto& [effects, cause] :
       {std::pair{"again = 1", "can never stop"},
        {"resources = { Glod = 1 }", "Gold"},
        {"sp = -1, tagged = 'Pirate'", "No unit or formation has the tag"},
        {"sp = -1, tagged = 'infantry', target = 'each town'", "No town has the tag"},
        {"roll_on = 'Omens'", "Omen"},
        {"step_cost = { desert = 1 }", "desert"}}) {
    EXPECT_THAT(refusal_of({.more = with_gold("start = 1") + sure_table("when = 'turn'", effects)}),
                AllOf(HasSubstr(cause), testing::ContainsRegex("scenario:[0-9]+|line [0-9]+")));
  }
  EXPECT_THAT(
      refusal_of({.rules = "max_formation_sp = 12",
                  .more = with_gold(
                      "[[recruits]];name = 'Horde';type = 'foot';sp = 40;cost = { Gold = 1 }")}),
      HasSubstr("Horde has 40 SP, and max_formation_sp is 12."));
  EXPECT_THAT(refusal_of({.towns = "Mint B1 red yields={Gold=2}"}), HasSubstr("Gold"));
  EXPECT_THAT(refusal_of({.more = sure_table("when = 'turn';seasons = ['winter']", "freeze = 1")}),
              HasSubstr("needs a start"));
}

}  // namespace
}  // namespace vedette::test
