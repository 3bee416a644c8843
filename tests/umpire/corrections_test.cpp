// Corrections to forces and towns, and rewinds.
#include "tests/support/map_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

TEST(Correction, NeedsAReason) {
  const auto world = one_battle();
  for (const char* ruling :
       {"relocate red Rear B1", "sp red Rear U1 3", "add-unit red Rear Guns artillery 2",
        "add-formation red New A3 Guns artillery 2", "remove-unit red Van U1",
        "remove-formation red Rear", "town Ford red", "amend 1", "void 1", "rewind 1"}) {
    EXPECT_EQ(world->umpire().refused(ruling).code(), Refusal::REASON_NEEDED) << ruling;
  }
}

TEST(Correction, IsToldOnlyToTheSideThatItConcerns) {
  World world{{.red = "Van B2 4 2; Rear A1 1", .cards = "2H"}};
  world.black().news();
  world.umpire()(
      "relocate red Van C3 ferry; sp red Van U1 7 recruits; add-unit red Van Guns elite/Artillery "
      "3 gift; remove-unit red Van U2 fever; add-formation red \"New Corps\" A3 Levy infantry 2 "
      "muster; remove-formation red Rear recalled");
  EXPECT_EQ(world.red().army(), "Van C3 7 3; New Corps A3 2");
  EXPECT_THAT(world.red().news(),
              AllOf(HasSubstr("The umpire moves Red's Van from B2 to C3. Umpire's reason: ferry"),
                    HasSubstr("Guns (elite Artillery, 3 SP)")));
  EXPECT_EQ(world.red().points(), 1);
  EXPECT_EQ(world.black().news(), "");
}

TEST(Correction, ANameTypedExactlyIsNotAmbiguous) {
  EXPECT_EQ(client::resolve_name("formation", "van", {"Van", "van"}), "van");
}

TEST(Correction, KeepsTheInvariantsOfPlay) {
  World world{{.red = "Van B2 4; Mate A1 1; Pal A1 1",
               .black = "Foe C2 4; Aid F1 4",
               .cards = "2H 3H",
               .dice = "4",
               .rules = "battles = 'table'",
               .rows = "...... ...... ~....."}};
  world.red()("move Van C2; attack Van C2");
  for (const auto& [ruling, code] : std::vector<std::pair<std::string, Refusal::Code>>{
           {"relocate red Mate A3", Refusal::IMPASSABLE},
           {"relocate red Mate G1", Refusal::NO_SUCH_AREA},
           {"relocate red Mate F1", Refusal::AREA_HELD},
           {"relocate red Mate B2", Refusal::AREA_LOCKED},
           {"relocate red Van B1", Refusal::FORMATION_ENGAGED},
           {"add-formation red New A1 U1 infantry 1", Refusal::AREA_FULL},
           {"add-formation red van B1 U1 infantry 1", Refusal::NAME_TAKEN},
           {"add-unit red Van u1 infantry 1", Refusal::NAME_TAKEN},
           {"add-unit red Van U2 infantry 0", Refusal::OVER_LIMIT},
           {"sp red Van U1 1000", Refusal::OVER_LIMIT},
           {"sp red Van U1 +999", Refusal::OVER_LIMIT},
           {"sp red Van U1 -99", Refusal::BAD_REQUEST},
           {"town B1 red", Refusal::NO_SUCH_AREA},
           {"add-unit red Van " + repeat("x", 81) + " infantry 1", Refusal::OVER_LIMIT}}) {
    EXPECT_EQ(world.umpire().refused(ruling + " why").code(), code) << ruling;
  }
}

TEST(Correction, CannotPutAFormationWhereTheEnemyMayStillDeploy) {
  World world{{.rules = "deployment = 'secret'", .start = false}};
  EXPECT_EQ(world.umpire().refused("relocate red Van D2 why").code(), Refusal::OUTSIDE_DEPLOYMENT);
}

TEST(Correction, FreesAPinAsAnyDepartureDoes) {
  for (const char* ruling : {"relocate black Foe F1 why", "remove-formation black Foe why"}) {
    World world{{.black = "Foe C2 4; Aid F3 9", .cards = "2H 2S", .dice = "2"}};
    world.red()("move Van C2");
    world.red().news();
    world.umpire()(ruling);
    EXPECT_EQ(world.red().news(), "Red's Van is no longer pinned: the enemy has stirred.\n");
  }
}

TEST(Correction, OfAnEngagedFormationRevisesItsBattle) {
  const auto world = one_battle();
  world->red()("result 1 winner red; result 1 sp black Foe U1 3; result 1 send");
  world->umpire()("sp black Foe U1 1 miscounted");
  EXPECT_THAT(world->red().news(),
              AllOf(HasSubstr("Black fields Foe, 3 SP"), Not(HasSubstr("miscounted"))));
  EXPECT_EQ(world->black().refused("confirm 1").code(), Refusal::NOTHING_TO_DO);
  world->umpire()("remove-formation black Foe never there");
  EXPECT_EQ(world->red().army(), "Van B2 5 3; Rear A1 9");
  EXPECT_EQ(world->red().table().battles_fought(), 0);
}

TEST(Correction, OfATownIsToldAsItsFallWouldBe) {
  World world{{.cards = "2H", .towns = "Ford C1; Mill D1 black"}};
  world.umpire()("town Ford red treaty; town Mill neutral revolt");
  EXPECT_EQ(world.red().owner("C1") + " " + world.red().owner("D1"), "red black");
  EXPECT_EQ(world.black().owner("C1") + " " + world.black().owner("D1"), "neutral neutral");
}

TEST(Rewind, ReturnsToTheCardAsItWasTurnedAndErasesNothing) {
  World world{{.black = "Foe D2 4", .cards = "2S QH 3S 4S", .dice = "6", .towns = "Ford C2"}};
  world.black()("end");
  const std::string position = world.red().view().army().SerializeAsString();
  world.red()("move Van C2; move Van D2");
  world.black()("move Foe E2");
  const std::size_t reports = world.red().state().log.size();
  world.umpire()("rewind 2 misclick");
  EXPECT_EQ(world.red().view().army().SerializeAsString(), position);
  EXPECT_THAT(world.red().table().discards(), ElementsAre(wire::CARD_2S, wire::CARD_QH));
  EXPECT_EQ(world.black().army(), "Foe D2 4");
  EXPECT_EQ(world.red().state().log.size(), reports + 1);
  for (const Side side : kColours) {
    EXPECT_THAT(world.side(side).news(), HasSubstr("The umpire rewinds to card 2"));
  }
  EXPECT_EQ(world.umpire().refused("rewind 3 onwards").code(), Refusal::BAD_REQUEST);
  EXPECT_EQ(world.umpire().refused("rewind 0 backwards").code(), Refusal::BAD_REQUEST);
}

TEST(Rewind, LaterDrawsAreFresh) {
  World world{{.cards = "2H"}};
  std::set<Card> seconds;
  for (int attempt = 0; attempt < 10; ++attempt) {
    world.red()("end");
    seconds.insert(world.red().table().discards(1));
    world.umpire()("rewind 1 again");
  }
  EXPECT_GT(seconds.size(), 5U);
}

TEST(Rewind, RollsAJokerAgainAndMakesAnAdvanceAgain) {
  World world{{.red = "Van B2 4; Rear A1 4",
               .black = "Foe C2 4",
               .cards = "2H 2S red-joker",
               .dice = "1 6 6"}};
  world.red()("move Van C2");
  world.black()("move Foe D2");
  world.umpire()("rewind 3 again");
  EXPECT_EQ(world.scripted_dice_used(), 3);
  EXPECT_EQ(world.red().army(), "Van C2 4; Rear A1 4");
}

TEST(Rewind, NeverReusesABattlesNumberOrARevision) {
  const auto world = one_battle();
  world->umpire()("rewind 2 once");
  const wire::Request stale = world->red().request_for("attack Van C2");
  world->umpire()("rewind 2 twice");
  EXPECT_EQ(world->red().send(stale)->refusal().code(), Refusal::LATE);
  world->red()("attack Van C2");
  EXPECT_EQ(world->red().view().battles(0).number(), 2);
}

TEST(Rewind, ThePreviewListsWhatItCrossesAndChangesNothing) {
  const auto world = one_battle();
  const std::size_t stored = world->storage().stored().size();
  EXPECT_THAT(join(world->umpire()("preview rewind 1").text, "\n"),
              AllOf(HasSubstr("Red's Van: B2, 8 SP, engaged -> B2, 8 SP, free"),
                    HasSubstr("rolls a 4 and finds 6 SP"), HasSubstr("Battle 1: Red attacks")));
  EXPECT_EQ(world->storage().stored().size(), stored);
}

TEST(Preview, ShowsNoCardOrDieToCome) {
  const auto world = one_battle();
  EXPECT_THAT(join(world->umpire()("preview dice 1").text, "\n"),
              AllOf(HasSubstr("orders dice"), Not(HasSubstr("rolls")), Not(HasSubstr("Card 3"))));
  EXPECT_EQ(world->umpire().refused("preview as red dice 1").code(), Refusal::NOT_ALLOWED);
}

TEST(Rewind, ReopensAFinishedCampaignUnderANewKey) {
  World world{{.cards = "2H"}};
  world.black()("resign");
  const std::string revealed = world.red().state().log.back().fact().fairness().key();
  world.umpire()("rewind 1 in haste");
  const std::string commitment = world.red().state().log.back().fact().fairness().commitment();
  EXPECT_EQ(commitment.size(), 32U);
  EXPECT_NE(commitment, sha256(revealed));
  EXPECT_FALSE(world.red().view().has_truth());
  world.red()("end");
}

TEST(Rewind, ToZeroUndoesAResignationDuringDeployment) {
  World world{{.cards = "2H", .start = false}};
  world.red()("ready; resign");
  world.umpire()("rewind 0 a slip");
  world.black()("ready");
  EXPECT_EQ(world.red().points(), 1);
}

TEST(Rewind, ABattleThatItTakesBackIsForgotten) {
  const auto world = one_battle();
  world->red()("concede 1");
  world->umpire()("rewind 1 again");
  EXPECT_EQ(world->red().refused("sheet 1").code(), Refusal::NO_SUCH_BATTLE);
}

TEST(Correction, AReasonCannotTurnAnExactNameIntoALongerOne) {
  World world{{.cards = "2H"}};
  world.umpire()(
      "add-formation red \"Van Artillery\" A1 Guns artillery 2 why; remove-formation red Van a "
      "duplicate");
  EXPECT_EQ(world.red().army(), "Van Artillery A1 2");
}

}  // namespace
}  // namespace vedette::test
