// Campaign rules 17 and 18: what a campaign is fought for.

#include "client/seat/text/view_json.h"
#include "client/seat/text/view_text.h"
#include "tests/support/console.h"
#include "tests/support/testing.h"
#include "tests/support/web_page.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

std::string score_for(const Peer& peer) {
  return client::view_json(peer.state().board, peer.view(), {})["score"].dump();
}

TEST(CampaignRule17, TownsAndWinsScoreWhatTheScenarioSays) {
  World world{{.black = "Foe C2 4; Aid F1 9",
               .cards = "2H 3H 4H",
               .dice = "4",
               .rules = "battles = 'table'; battle_points = 2",
               .towns = "Ford C2 black points={red=10,black=0}; Mill F3 black points=5"}};
  EXPECT_EQ(score_for(world.red()), R"({"red":3,"black":8})");
  world.red()("move Van C2; attack Van C2");
  world.black()("concede 1");
  EXPECT_EQ(score_for(world.red()), R"({"red":15,"black":8})");
  world.umpire()("finish");
  EXPECT_EQ(world.red().table().ending().red().points(), 15);
  EXPECT_EQ(world.red().table().ending().winner(), wire::RED_WINS);
}

ScenarioSpec for_the_prize(const std::string& cards) {
  return {.black = "Foe D3 4",
          .cards = cards,
          .towns = "Ford C2; Mill F3 black points=50",
          .more = "[calendar]; cards_per_turn = 2; [red]; decisive = ['ford']"};
}

TEST(CampaignRule17, DecisiveTownsWinOnceHeldForAWholeTurn) {
  World world{for_the_prize("2H 3H 4H 5H 6H")};
  world.red()("move Van C2; end; end");
  EXPECT_FALSE(world.red().table().has_ending());
  world.red()("end");
  EXPECT_EQ(world.red().table().ending().cause(), wire::Ending::OBJECTIVES);
  EXPECT_EQ(world.red().table().ending().winner(), wire::RED_WINS);
}

TEST(CampaignRule17, LosingOneForAMomentStartsTheCountAgain) {
  World world{for_the_prize("JH JS 2H 3H 4H")};
  world.red()("move Van C2; move Van B2");
  world.black()("move Foe C2; move Foe D3");
  world.red()("move Van C2; end");
  EXPECT_EQ(world.red().card(), 5);
  EXPECT_FALSE(world.red().table().has_ending());
}

TEST(CampaignRule18, EachSideReadsItsOwnBriefingAndEveryones) {
  World world{
      founding_of(
          "briefing = 'It is June.'\n" +
          scenario_text(
              {.more = R"([red]; briefing = "Take Ford.\nHurry."; [black]; briefing = 'Wait.')"})),
      1};
  EXPECT_THAT(world.red()("briefing").text, ElementsAre("To everyone", "It is June.", "",
                                                        "To Red alone", "Take Ford.", "Hurry."));
  EXPECT_THAT(world.add_seat("spectator", "Gallery")("briefing").text,
              ElementsAre("To everyone", "It is June."));
  EXPECT_THAT(world.umpire()("briefing").text, AllOf(Contains("Hurry."), Contains("Wait.")));
  EXPECT_THAT(Console{world.black()}.press("n").words(),
              AllOf(HasSubstr("Wait."), Not(HasSubstr("Hurry"))));
}

TEST(CampaignRule18, TheScoreAndTheEndAreInSightInEveryClient) {
  World world{for_the_prize("2H")};
  Peer& red = world.red();
  EXPECT_THAT(
      client::view_text(red.state().board, red.view(), {}, false),
      Contains("Score: Red 3, Black 53. It ends after 10 battles (0 fought), after 2 packs or when "
               "an army is down to 50%. Red wins by holding Ford for a whole turn."));
  EXPECT_THAT(Console{red}.text(), HasSubstr("Red 3, Black 53 · Turn 1 · Red aims to hold Ford"));
  const Json battlefield = WebPage{red}.new_parts()["situation"]["battlefield"];
  EXPECT_EQ(battlefield["scores"][1]["points"], 53);
  EXPECT_EQ(battlefield["today"], "Turn 1");
  EXPECT_THAT(battlefield["stakes"].get<Strings>(),
              ElementsAre(HasSubstr("after 10 battles (0 fought)"),
                          "Red wins by holding Ford for a whole turn."));
}

}  // namespace
}  // namespace vedette::test
