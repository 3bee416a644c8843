// How a scenario and a roster ask for the campaign rules, and the two built-in campaigns that do.

#include "common/protocol/scenario_armies.h"
#include "common/rulebook/calendar.h"
#include "server/scenario/files/built_ins.h"
#include "server/scenario/scenario_reader.h"
#include "server/simulation/simulated_campaign.h"
#include "server/simulation/survey.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

std::string error_of(const ScenarioSpec& spec) {
  return failure_of([&] { founding_of(scenario_text(spec)); });
}

scenario::LoadedScenario with_roster(const std::string& csv, const std::string& more) {
  std::string text = scenario_text({});
  text = text.substr(0, text.find("[[red.formations]]")) +
         text.substr(text.find("[[black.formations]]")) + "\n[red]\nroster = 'red.csv'\n" + more;
  return scenario::read_scenario(text, "plot.toml",
                                 [&](const std::string& name, scenario::Attachment::Kind /*kind*/) {
                                   return scenario::Attachment{name, csv};
                                 });
}

TEST(CampaignKeys, EachMistakeIsNamed) {
  const std::string calendar = "[calendar]; start = 1815-06-15; end = 1815-06-18";
  for (const auto& [spec, words] : std::vector<std::pair<ScenarioSpec, std::string>>{
           {{.more = "[calendar]; start = '5/6/1815'"}, "is not a date"},
           {{.more = "[calendar]; start = 1815-06-15T08:00:00"}, "no time of day"},
           {{.more = "[calendar]; end = 1815-06-15"}, "needs a start"},
           {{.more = "[calendar]; start = 1815-06-15; end = 1815-06-14"}, "end before it starts"},
           {{.more = "[calendar]; start = 0001-01-01; end = 9999-01-01"}, "the limit is 9999"},
           {{.more = "[calendar]; start = 1815-06-15; cards_per_turn = { spring = 1 }"},
            "needs \"summer\""},
           {{.red = "Van B2 4; Late A1 4 arrives=1815-06-16"}, "needs a turn's number"},
           {{.red = "Van B2 4; Late A1 4 arrives=1815-06-14", .more = calendar},
            "before the campaign starts"},
           {{.red = "Van B2 4; Late A1 4 arrives=5", .more = calendar}, "from 1 to 4"},
           {{.red = "Van B2 4; Late A1 4 arrives=2 garrison=true"}, "cannot arrive later"},
           {{.red = "Late A1 4 arrives=2"}, "on the map from the start"},
           {{.red = "Van B2 4 command='umpire'"}, "cannot be called"},
           {{.red = "Van B2 4 command='Ney'", .black = "Foe E2 4 command='ney'"},
            "already a command"},
           {{.red = "Van B2 4 command='Ney'", .towns = "Ford C1 red command='Nay'"},
            "Did you mean \"Ney\"?"},
           {{.towns = "Ford C1 red command='Ney'"}, "[[red.commands]]"},

           {{.towns = "Ford B2 black garrison=2"}, "which the enemy holds"},
           {{.red = "Van B2 4; Fort E1 2 garrison=true", .rules = "deployment = 'secret'"},
            "where the enemy may deploy"},
           {{.rules = "max_formation_sp = 3"}, "Van has 4 SP, and max_formation_sp is 3"},
           {{.more = "[red]; decisive = ['Eastly']"}, "There is no town called"},
           {{.more = "[red]; decisive = 'Westbury'"}, "would win after one turn"}}) {
    EXPECT_THAT(error_of(spec), HasSubstr(words));
  }
}

TEST(CampaignKeys, ADateIsReadAsASpreadsheetSavesItUnlessThatIsAmbiguous) {
  for (const char* text : {"1815-06-18", "1815/6/18", "18 June 1815", "18-Jun-1815",
                           "June 18, 1815", "18/06/1815", "6/18/1815", "18.06.1815"}) {
    EXPECT_EQ(iso_text(parse_date(text).value()), "1815-06-18") << text;
  }
  for (const char* text : {"05/06/1815", "18/06/15", "31 June 1815", "June 18", "Jun-15", ""}) {
    EXPECT_FALSE(parse_date(text)) << text;
  }
  EXPECT_EQ(iso_text(parse_date("June 1815").value()), "1815-06-01");
}

TEST(CampaignKeys, ACalendarsEndOutlastsTheDefaultPacks) {
  const auto packs = [](const std::string& rules) {
    return founding_of(scenario_text({.rules = rules,
                                      .more = "[calendar]; start = 1810-01-01; end = 1810-02-10"}))
        .scenario()
        .setting()
        .rules()
        .max_packs();
  };
  EXPECT_EQ(packs("jokers = 2"), 4) << "41 turns of 4 cards";
  EXPECT_EQ(packs("max_packs = 1"), 1);
}

TEST(CampaignKeys, ASecretDeploymentStartsFromAtWhereThatIsLegal) {
  const ScenarioSpec spec{
      .red = "Van B3 4; Far D2 4", .rules = "deployment = 'secret'", .start = false};
  EXPECT_THAT(scenario::read_scenario(scenario_text(spec), "plot").warnings,
              ElementsAre(testing::Field(&scenario::Diagnostic::text,
                                         HasSubstr("Far cannot start at D2"))));
  EXPECT_THAT(World{spec}.red().army(), AllOf(StartsWith("Van B3 4"), Not(HasSubstr("D2"))));
}

TEST(CampaignKeys, ARosterHasCommandsCommandersAndArrivals) {
  const journal::Scenario read =
      with_roster(
          "Command,Formation,Commander,Unit,SP,At,Arrives\nney,I "
          "Corps,Reille,Foot,4,B2,\n,,,Guns,2,,\nNey,IV Corps,,Horse,3,,17 June 1815\nNEY,V "
          "Corps,,Levy,3,A1,turn 2\n",
          "[[red.commands]]\nname = 'Ney'\n[calendar]\nstart = 1815-06-15\n")
          .scenario;
  EXPECT_THAT(texts_of(read.red(),
                       [](const wire::Troops& troops) {
                         return fmt::format("{} {} {} {}", troops.command(), troops.commander(),
                                            area_name(troops.area()), troops.arrives());
                       }),
              ElementsAre("Ney Reille B2 0", "Ney  A2 3", "Ney  A1 2"));
}

TEST(CampaignKeys, WithoutACalendarANoteUnderArrivesIsOnlyWarnedOf) {
  const scenario::LoadedScenario read =
      with_roster("Formation,Unit,SP,At,Arrives\nI Corps,Foot,4,B2,by noon\n", "");
  EXPECT_FALSE(read.scenario.red(0).has_arrives());
  EXPECT_THAT(read.warnings.at(0).text, HasSubstr("\"by noon\" is ignored"));
}

TEST(CampaignKeys, ACommandColumnIsIgnoredWhereASideHasNone) {
  const scenario::LoadedScenario read =
      with_roster("Command,Formation,Unit,SP,At\n+2,I Corps,Foot,4,B2\n", "");
  EXPECT_FALSE(read.scenario.red(0).has_command());
  EXPECT_THAT(read.warnings.at(0).text, HasSubstr("\"Command\" is ignored"));
}

class BuiltInCampaign : public testing::TestWithParam<std::string> {
 protected:
  static journal::Scenario built_in() {
    return founding_of(std::string{scenario::built_in_text(GetParam())}).scenario();
  }
};

TEST_P(BuiltInCampaign, IsBalancedAndHasEightToFifteenBattles) {
  std::vector<simulation::SimulatedCampaign> matches;
  PerSide<simulation::AgentFactory> bots;
  bots[wire::RED] = bots[wire::BLACK] = simulation::bot_factory(bot::kDefaultLevel);
  const journal::Scenario scenario = built_in();
  for (std::uint64_t seed = 1; seed <= 200; ++seed) {
    matches.push_back(simulation::simulate_campaign(scenario, bots, seed));
  }
  const simulation::Survey survey = simulation::survey_of(matches);
  EXPECT_LT(survey.balance.low, 50);
  EXPECT_GT(survey.balance.high, 50);
  EXPECT_THAT(survey.battles.percentile(50), AllOf(testing::Ge(8), testing::Le(15)));
}

TEST_P(BuiltInCampaign, LetsNoFormationHoldAThirdOfAnArmy) {
  const journal::Scenario scenario = built_in();
  for (const Side side : kColours) {
    EXPECT_THAT(3 * scenario.setting().rules().max_formation_sp(),
                AllOf(testing::Gt(0), testing::Lt(sp_of(army_in(scenario, side)))));
  }
}

INSTANTIATE_TEST_SUITE_P(Both, BuiltInCampaign, testing::Values("hundred-days", "empires"));

}  // namespace
}  // namespace vedette::test
