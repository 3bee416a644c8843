// Amending and voiding a confirmed result.
#include "tests/support/map_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

/// Red has won: Van (4 and 3) is in Ford, and Foe (4) has retreated to D1. It is Black's Queen.
std::unique_ptr<World> red_has_won(const std::string& rules = "") {
  auto world = one_battle(rules);
  world->red()(
      "result 1 winner red; result 1 sp red Van U1 4; result 1 sp black Foe U2 0; result 1 send");
  world->black()("confirm 1");
  return world;
}

std::string both_armies(World& world) {
  return world.red().army() + " / " + world.black().army();
}

TEST(Amend, ANewWinnerRedoesTheAftermathWhileNothingDependsOnIt) {
  const auto world = red_has_won();
  world->umpire()("result 1 winner black; result 1 sp black Foe U2 1");
  EXPECT_THAT(join(world->umpire()("preview amend 1").text, "\n"),
              AllOf(HasSubstr("Red's Van: C2, 7 SP, free -> B2, 7 SP, free"),
                    HasSubstr("Black's Foe: D1, 4 SP, free -> C2, 5 SP, free"),
                    HasSubstr("Ford (C2): Red -> Black")));
  world->umpire()("amend 1 sides swapped");
  EXPECT_EQ(both_armies(*world), "Van B2 4 3; Rear A1 9 / Foe C2 4 1; Aid F1 9");
  EXPECT_EQ(world->red().owner("C2") + world->black().owner("C2"), "blackblack");
  EXPECT_EQ(world->red().table().battles_fought(), 1);
  EXPECT_EQ(world->black().points(), 3);
  EXPECT_THAT(world->black().news(), HasSubstr("Umpire's reason: sides swapped"));
}

TEST(Amend, AFormationThatHasMarchedOnHasOnlyItsStrengthCorrected) {
  const auto world = red_has_won();
  world->black()("move Foe E2");
  world->umpire()(
      "sp red Van U2 -2 fever; result 1 winner draw; result 1 sp black Foe U2 2; result 1 sp red "
      "Van U2 2; result 1 sp red Van U1 5; amend 1 recount");
  EXPECT_EQ(both_armies(*world), "Van B2 5; Rear A1 9 / Foe E2 4 2; Aid F1 9");
  EXPECT_EQ(client::standing_result(world->red().state(), 1).winner(), wire::DRAW);
}

TEST(Amend, ToAWinMakesTheDefenderRetreatAndCanBeUndoneAgain) {
  const auto world = one_battle();
  world->red()("concede 1");
  world->umpire()("result 1 winner red; amend 1 wrong side");
  EXPECT_EQ(both_armies(*world), "Van C2 5 3; Rear A1 9 / Foe D1 4 2; Aid F1 9");
  world->umpire()("result 1 winner draw; amend 1 wrong again");
  EXPECT_EQ(both_armies(*world), "Van B2 5 3; Rear A1 9 / Foe C2 4 2; Aid F1 9");
  EXPECT_EQ(world->umpire().owner("C2"), "black");
}

TEST(Amend, MovesNobodyWhoHasFoughtSince) {
  World world{{.black = "Foe C2 8",
               .cards = "2H 3H 4H 5H 2S",
               .dice = "4 4",
               .rules = "battles = 'table'"}};
  world.red()("move Van C2; attack Van C2; concede 1; move Van C2; attack Van C2; concede 2");
  world.umpire()("result 1 winner red; amend 1 typo");
  EXPECT_EQ(both_armies(world), "Van B2 4 / Foe C2 8");
}

TEST(Amend, SavesAFormationThatWasTrappedOnlyIfItNoLongerLost) {
  World world{{.black = "Foe C2 4; One D2 9; Two D2 9",
               .cards = "2H 3H 2S",
               .dice = "4",
               .rules = "battles = 'table'",
               .rows = "~~~~~~ ...... ~~~~~~"}};
  world.red()("move Van C2; attack Van C2");
  world.black()("concede 1");
  world.umpire()("result 1 sp black Foe U1 3; amend 1 recount");
  EXPECT_EQ(both_armies(world), "Van C2 4 / One D2 9; Two D2 9");
  world.umpire()("result 1 winner draw; amend 1 typo");
  EXPECT_EQ(both_armies(world), "Van B2 4 / Foe C2 3; One D2 9; Two D2 9");
}

TEST(Amend, CanBeAmendedAgain) {
  const auto world = red_has_won();
  world->umpire()(
      "result 1 sp red Van U1 1; amend 1 first; result 1 sp red Van U1 3; amend 1 second");
  EXPECT_EQ(world->red().army(), "Van C2 3 3; Rear A1 9");
  EXPECT_EQ(world->umpire().refused("amend 1 third").code(), Refusal::NOTHING_TO_DO);
}

TEST(Amend, IsRefusedIfTheResultHasChangedSinceItsPreview) {
  for (const char* meanwhile : {"void 1 never fought", "result 1 winner draw; amend 1 recount"}) {
    const auto world = red_has_won();
    world->umpire()("result 1 winner black");
    const wire::Request previewed = world->umpire().request_for("amend 1 sides swapped");
    world->umpire()(meanwhile);
    const std::string armies = both_armies(*world);
    EXPECT_EQ(world->umpire().send(previewed).value().refusal().code(), Refusal::LATE);
    EXPECT_EQ(both_armies(*world), armies);
  }
}

TEST(Amend, BringsBackADestroyedFormation) {
  const auto world = one_battle();
  world->umpire()(
      "result 1 winner red; result 1 sp black Foe U1 0; result 1 sp black Foe U2 0; result 1 send; "
      "result 1 sp black Foe U1 2; amend 1 survivors");
  EXPECT_EQ(both_armies(*world), "Van C2 5 3; Rear A1 9 / Foe D1 2; Aid F1 9");
}

TEST(Amend, ReachesAFormationThatIsInALaterBattle) {
  World world{{.red = "Van B2 8",
               .black = "Foe C2 8",
               .cards = "2H 3H 4H 5H",
               .dice = "4 4",
               .rules = "battles = 'table'"}};
  world.red()("move Van C2; attack Van C2");
  world.umpire()("result 1 winner draw; result 1 sp red Van U1 5; result 1 send");
  world.red()("move Van C2; attack Van C2");
  world.umpire()("result 1 sp red Van U1 7; amend 1 typo");
  EXPECT_EQ(world.red().army(), "Van B2 7 engaged");
  EXPECT_EQ(world.black().view().battles(0).attackers(0).units(0).sp(), 7);
}

TEST(Amend, RefusesAnImpossibleResultOrAnOpenBattle) {
  const auto world = red_has_won();
  EXPECT_EQ(world->umpire().refused("result 1 sp red Van U1 6").code(), Refusal::IMPOSSIBLE_RESULT);
  world->umpire()("result 1 sp red Van U1 0; result 1 sp red Van U2 0");
  EXPECT_EQ(world->umpire().refused("amend 1 why").code(), Refusal::IMPOSSIBLE_RESULT);
  EXPECT_EQ(world->umpire().refused("amend 2 why").code(), Refusal::NO_SUCH_BATTLE);
  EXPECT_EQ(one_battle()->umpire().refused("amend 1 why").code(), Refusal::WRONG_PHASE);
}

TEST(Amend, ReopensACampaignThatAMistypedResultEnded) {
  const auto world = red_has_won("break_percent = 90");
  ASSERT_EQ(world->red().table().ending().cause(), wire::Ending::ARMY_BROKEN);
  world->umpire()("result 1 sp black Foe U2 2; amend 1 typo");
  EXPECT_EQ(world->black().card(), 3);
  EXPECT_EQ(world->black().points(), 3);
}

TEST(Void, TakesBackTheLossesTheMovesAndTheCount) {
  const auto world = red_has_won();
  world->umpire()("void 1 wrong table");
  EXPECT_EQ(both_armies(*world), "Van B2 5 3; Rear A1 9 / Foe C2 4 2; Aid F1 9");
  EXPECT_EQ(world->red().owner("C2"), "black");
  EXPECT_EQ(world->red().table().battles_fought(), 0);
  EXPECT_EQ(world->umpire().refused("void 1 again").code(), Refusal::NOTHING_TO_DO);
}

TEST(Void, CanBeGivenAResultAgain) {
  const auto world = red_has_won();
  world->umpire()(
      "void 1 refight it; result 1 winner red; result 1 sp black Foe U1 1; amend 1 refought");
  EXPECT_EQ(both_armies(*world), "Van C2 5 3; Rear A1 9 / Foe D1 1 2; Aid F1 9");
  EXPECT_EQ(world->red().table().battles_fought(), 1);
}

TEST(Void, WithdrawsAResultThatHasYetToTakeEffectAndThenCallsOffTheBattle) {
  const auto world = one_battle("battles_per_halt = 2");
  world->black()("concede 1");
  world->umpire()("void 1 too hasty");
  world->black()("end");
  EXPECT_EQ(world->red().army(), "Van B2 5 3 engaged; Rear A1 9");
  world->umpire()("void 1 no time to play");
  EXPECT_EQ(both_armies(*world), "Van B2 5 3; Rear A1 9 / Foe C2 4 2; Aid F1 9");
}

}  // namespace
}  // namespace vedette::test
