// One seat plays both sides, or one side against the bot.
#include "client/seat/commands/interpreter.h"
#include "client/seat/text/view_json.h"
#include "tests/support/solo_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

ScenarioSpec neighbours() {
  return {.red = "Van B2 5 3",
          .black = "Foe C2 4 2; Aid F1 9",
          .cards = "2H 3H 2S 4H 3S",
          .dice = "4",
          .rules = "battles = 'table'"};
}

TEST(BothSides, OneReadyStartsPlayAndControlFollowsTheCard) {
  const auto world = solo_world({.cards = "2H 2S 3H"});
  Peer& solo = world->seat("solo");
  const auto json = [&solo] {
    return client::view_json(solo.state().board, solo.view(), solo.state().seat);
  };
  EXPECT_EQ(json().at("side"), "solo");
  EXPECT_EQ(json().at("to_move"), "red");
  EXPECT_EQ(json().at("formations").size(), 2U);
  solo.refused("move Foe D2");
  solo("move Van C2");
  EXPECT_EQ(json().at("to_move"), "black");
  solo("move Foe E1");
  EXPECT_EQ(solo.army(wire::RED) + "|" + solo.army(wire::BLACK), "Van C2 4|Foe E1 4");
}

TEST(BothSides, EitherArmyIsDeployedByItsFormationsName) {
  World world{played_alone(founding_of(scenario_text({.rules = "deployment = 'secret'"}))), 1};
  Peer& solo = world.seat("solo");
  solo("place Foe F1; place Van A1; ready");
  EXPECT_EQ(solo.card(), 1);
  EXPECT_EQ(solo.army(wire::RED) + "|" + solo.army(wire::BLACK), "Van A1 4|Foe F1 4");
}

TEST(BothSides, NoOrderAsksAQuestionAndNoResultOrCorrectionNeedsMore) {
  const auto world = solo_world(neighbours());
  Peer& solo = world->seat("solo");
  solo("move Van C2");
  for (const char* line : {"attack Van C2", "end"}) {
    EXPECT_EQ(client::plan_line(solo.state(), line).question, "") << line;
  }
  solo("attack Van C2; result 1 winner red; result 1 sp black Foe U1 1; result 1 send");
  EXPECT_THAT(solo.view().battles(), IsEmpty());
  solo("sp black Aid U1 7; relocate black Aid F3; void 1");
  EXPECT_EQ(solo.army(wire::BLACK), "Foe C2 4 2; Aid F3 7");
}

TEST(BothSides, ALadderHasNoSoloGame) {
  World world{{}};
  journal::ControlRequest request;
  *request.mutable_found()->mutable_founding() =
      played_alone(founding_of(source_file("server/scenarios/ladder.toml")));
  EXPECT_THAT(world.administer(request).error(), HasSubstr("no solo game"));
}

TEST(AgainstTheBot, ThePlayerAmendsAResultAndGivesNoOtherRuling) {
  const ScenarioSpec spec = neighbours();
  World world{played_alone(founding_of(scenario_text(spec), script_text(spec)), "red"), 1};
  world.red()("ready");
  world.black()("ready");
  world.red()("move Van C2; attack Van C2; result 1 winner red; result 1 send");
  world.black()("confirm 1");
  world.red()("result 1 sp red Van U1 2; amend 1");
  EXPECT_EQ(world.red().army(), "Van C2 2 3");

  umpire::Ruling amendment;
  amendment.mutable_void_result()->set_battle(1);
  umpire::Ruling preview = amendment;
  preview.set_preview(true);
  umpire::Ruling rewind;
  rewind.mutable_rewind()->set_card(1);
  for (const auto& [peer, ruling] :
       {std::pair{&world.black(), amendment}, {&world.red(), preview}, {&world.red(), rewind}}) {
    EXPECT_EQ(peer->send(client::ruling_request(ruling)).value().refusal().code(),
              Refusal::NOT_ALLOWED);
  }
  EXPECT_THAT(join(world.red().frames(), ""), Not(HasSubstr("Aid")));
}

}  // namespace
}  // namespace vedette::test
