#include <sstream>

#include "server/publish/history.h"
#include "tests/support/bots.h"
#include "tests/support/gazettes.h"
#include "tests/support/solo_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

TEST(Undo, TakesBackOrdersAndResultsAndTheSameCardsDiceAndNumbersComeAgain) {
  const auto world = solo_world(
      {.black = "Foe C2 4", .cards = "2H 3H", .dice = "5", .rules = "battles = 'table'"});
  Peer& solo = world->seat("solo");
  const std::string orders = "move Van C2; attack Van C2; dice 1; end; end; end";
  solo.news();
  solo(orders);
  const std::string first_time = solo.news();
  solo("undo; undo; undo; undo; undo; undo");
  EXPECT_EQ(solo.card(), 1);
  EXPECT_EQ(solo.army(wire::BLACK), "Foe C2 4");
  solo("undo");
  EXPECT_EQ(solo.table().phase(), wire::Table::DEPLOYMENT);
  EXPECT_EQ(solo.refused("undo").code(), Refusal::NOTHING_TO_DO);
  solo("ready");
  world->restart();
  solo.news();
  solo(orders);
  EXPECT_EQ(solo.news(), first_time);
}

TEST(Undo, TheHistoryKeepsWhatWasTakenBackAndTalkStands) {
  const auto world = solo_world({.cards = "2H 3H"});
  Peer& solo = world->seat("solo");
  solo("move Van C2; say A note; undo");
  EXPECT_EQ(solo.army(wire::RED), "Van B2 4");
  EXPECT_TRUE(any_of(solo.state().log,
                     [](const wire::Report& report) { return report.undone().has_moved(); }));
  EXPECT_TRUE(any_of(solo.state().log,
                     [](const wire::Report& report) { return report.fact().has_said(); }));
  const auto stored = host::Campaign::load(world->storage().stored());
  using enum publish::HistoryFormat;
  for (const auto& [format, mark] : {std::pair{kText, "[Taken back] Red's Van moves"},
                                     {kCsv, "[Taken back] Red's Van moves"},
                                     {kJson, R"("taken_back":true)"}}) {
    std::ostringstream history;
    publish::write_history(history, *stored, wire::UMPIRE, format);
    EXPECT_THAT(history.str(), HasSubstr(mark));
  }
}

TEST(Undo, TalkOnACardThatIsTakenBackGoesIntoThePagesWhereThePlayStands) {
  const auto world = solo_world({});
  Peer& solo = world->seat("solo");
  const std::string first_edition = gazette_of(solo);
  while (solo.card() < 20) {
    solo("end");
  }
  solo("say A note");
  while (solo.card() > 1) {
    solo("undo");
  }
  EXPECT_EQ(gazette_of(solo), first_edition);
  wire::Request request;
  request.mutable_chronicle();
  EXPECT_THAT(solo.send(request).value().page(), HasSubstr("A note"));
  EXPECT_THAT(world->server_log(), IsEmpty());
}

TEST(Undo, TheChronicleDoesNotNameABattleThatWasTakenBack) {
  const auto world = solo_world({.black = "Guard C2 3", .cards = "2H 3H 4H", .dice = "4"});
  Peer& solo = world->seat("solo");
  solo("move Van C2; attack Van C2; name-battle 1 Bloody Ford; undo");
  ASSERT_THAT(solo.state().view.battles(), IsEmpty());
  wire::Request request;
  request.mutable_chronicle();
  EXPECT_THAT(solo.send(request).value().page(), Not(HasSubstr("Bloody Ford")));
}

TEST(Undo, TakesBackTheEndOfTheCampaignACorrectionAndARuleChange) {
  const auto world = solo_world({.cards = "2H 3H"});
  Peer& solo = world->seat("solo");
  solo("rule stack_limit 1; sp red Van U1 9; finish");
  solo("undo; undo; undo");
  EXPECT_FALSE(solo.table().has_ending());
  EXPECT_EQ(solo.army(wire::RED), "Van B2 4");
  EXPECT_TRUE(same(solo.state().board.rules(), solo.state().first_rules));
  solo("end; end; end; end");
  EXPECT_EQ(solo.card(), 5);
}

TEST(Undo, ARepeatedRequestTakesBackOneOrder) {
  const auto world = solo_world({.cards = "2H 3H 4H"});
  Peer& solo = world->seat("solo");
  solo("move Van C2; move Van C1");
  wire::Request request = solo.request_for("undo");
  request.set_id(1000);
  solo.send(request);
  solo.send(request);
  EXPECT_EQ(solo.army(wire::RED), "Van C2 4");
}

TEST(Undo, AgainstTheBotItTakesBackTheBotsAnswerToo) {
  const ScenarioSpec spec{.cards = "2H 2S 3H"};
  World world{played_alone(founding_of(scenario_text(spec), script_text(spec)), "red"), 1};
  world.red()("ready");
  world.black()("ready");
  world.red()("move Van B1");
  world.black()("move Foe E1");
  EXPECT_EQ(world.black().refused("undo").code(), Refusal::NOT_ALLOWED);
  world.red()("undo");
  EXPECT_EQ(world.red().card(), 1);
  EXPECT_EQ(world.red().army() + "|" + world.black().army(), "Van B2 4|Foe E2 4");
  play_bots(world, 6);
}

TEST(Undo, UnderFogItIsRefused) {
  for (const std::string fog : {"full", "strengths"}) {
    World world{{.cards = "KH", .rules = "fog = '" + fog + "'"}};
    world.red()("move Van B1");
    EXPECT_EQ(world.red().refused("undo").code(), Refusal::NOT_ALLOWED);
    EXPECT_EQ(world.umpire().refused("undo").code(), Refusal::NOT_ALLOWED);
  }
}

TEST(Undo, WithNoFogAPlayerTakesBackTheirOwnStepsOnThisCard) {
  World world{{.cards = "KH 2S", .rules = "fog = 'none'", .towns = "Ford C2"}};
  world.red()("move Van C2; move Van C1");
  world.black()("march Foe F1");
  world.black().refused("undo");
  world.red()("undo; undo");
  EXPECT_EQ(world.red().army(), "Van B2 4");
  EXPECT_EQ(world.black().owner("C2"), "neutral");
  EXPECT_THAT(join(world.black()("forces").text, "\n"), HasSubstr("to F1"));
  world.red().refused("undo");
  world.red()("move Van C2; end");
  world.red().refused("undo");
}

TEST(Undo, WithNoFogNothingIsTakenBackOnceADieIsRolled) {
  World world{{.red = "Van B2 4; Rear A1 3",
               .black = "Foe C2 4; Aid F1 4",
               .cards = "KH 2H",
               .rules = "fog = 'none'"}};
  world.red()("move Rear B1; attack Van C2");
  world.red()("undo; attack Van C2; end");
  EXPECT_EQ(world.red().table().battles_fought(), 1);
  world.red().refused("undo");
}

}  // namespace
}  // namespace vedette::test
