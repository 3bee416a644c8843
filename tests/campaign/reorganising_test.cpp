// Campaign rules 5 to 7: detaching, merging, transferring and renaming.

#include "common/text/descriptions/map_text.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

ScenarioSpec regrouping(const std::string& red, const std::string& cards,
                        const std::string& rules = "stack_limit = 3") {
  return {.red = red,
          .black = "Foe C2 4",
          .cards = cards,
          .dice = "4",
          .rules = "reorganise = true;" + rules};
}

std::string tags_of(const Peer& peer) {
  return join(texts_of(peer.view().army().formations(),
                       [&](const Formation& formation) {
                         return formation_tag(peer.state().board, peer.view().army(), formation);
                       }),
              " ");
}

TEST(CampaignRule5, ItCostsNothingAndMayBeDoneOnTheEnemysCard) {
  World world{regrouping("Van B2 5 3 2; Rear B2 4", "2S 2H")};
  world.red()("detach Van Scouts U2 U3");
  EXPECT_EQ(world.red().army(), "Van B2 5; Rear B2 4; Scouts B2 3 2");
  world.black()("end");
  world.red()("transfer U3 Scouts Rear; merge Rear Van");
  EXPECT_EQ(world.red().army(), "Van B2 5 4 2; Scouts B2 3");
  EXPECT_EQ(world.red().points(), 1);
  EXPECT_THAT(world.red().news(),
              HasSubstr("Red's Rear merges into Van, bringing 6 SP: U1 (now U1 2) and U3."));
}

TEST(CampaignRule5, ItIsOffUnlessTheScenarioAsks) {
  World world{{.red = "Van B2 5 3; Rear B2 4", .cards = "2H"}};
  EXPECT_THAT(world.red().refused("detach Van Scouts U2").message(), HasSubstr("reorganise"));
  EXPECT_THAT(world.red().refused("merge Van Rear").message(), HasSubstr("reorganise"));
  EXPECT_EQ(world.red().refused("transfer U2 Van Rear").code(), Refusal::WRONG_PHASE);
}

TEST(CampaignRule5, WhatIsIllegalIsRefusedWithTheReason) {
  World world{regrouping("Van B2 5 3 command='A'; Rear B2 4 command='B'; Far A1 4 2 command='A'",
                         "KH", "stack_limit = 2")};
  for (const auto& [order, reason] : std::vector<std::pair<std::string, std::string>>{
           {"merge Van Rear", "different commands"},
           {"merge Van Far", "same area"},
           {"merge Van Van", "two different"},
           {"detach Van Scouts U2", "B2"},
           {"detach Far Scouts U1 U2", "Leave it a unit"},
           {"detach Far Scouts U1, U1", "named twice"},
           {"detach Far rear U1", "already a formation"}}) {
    EXPECT_THAT(world.red().refused(order).message(), HasSubstr(reason)) << order;
  }
}

TEST(CampaignRule5, OnlyTheFreeAndTheWatchingMay) {
  for (const auto& [die, code] :
       {std::pair{"1", Refusal::FORMATION_COMMITTED}, {"2", Refusal::FORMATION_PINNED}}) {
    ScenarioSpec spec = regrouping("Van B2 5 3", "2H 2S");
    spec.dice = die;
    World world{spec};
    world.red()("move Van C2");
    EXPECT_EQ(world.red().refused("detach Van Scouts U2").code(), code);
  }
  World world{regrouping("Van B2 5 3", "2H 2S")};
  world.red()("move Van C2; detach Van Scouts U2");
  EXPECT_EQ(world.red().army(), "Van B2 5 watching C2; Scouts B2 3");
  EXPECT_EQ(one_battle("reorganise = true")->red().refused("detach Van Scouts U2").code(),
            Refusal::FORMATION_ENGAGED);
}

TEST(CampaignRule5, NoUnitStepsTwiceOnAnAce) {
  World world{regrouping("Van A1 5 3; Rear B1 4; Wing A3 2", "AH 2S")};
  world.red()("move Van B1; detach Van Scouts U2");
  EXPECT_EQ(world.red().refused("move Scouts C1").code(), Refusal::FORMATION_FINISHED);
  world.red()("merge Scouts Rear");
  EXPECT_EQ(world.red().refused("move Rear C1").code(), Refusal::FORMATION_FINISHED);
  EXPECT_EQ(world.red().points(), 1);
}

TEST(CampaignRule5, AFinishedFormationIsNotFreed) {
  World world{regrouping("Van B2 5 3; Rear A1 4", "KH")};
  world.red()("move Van C2; detach Van Scouts U2");
  EXPECT_EQ(world.red().refused("move Scouts B1").code(), Refusal::FORMATION_FINISHED);
}

TEST(CampaignRule6, ASideMayHaveHalfAsManyFormationsAgain) {
  World world{regrouping("Van B2 5 3 2; Rear A1 4 1", "KH")};
  world.red()("detach Van Scouts U3");
  EXPECT_EQ(world.red().refused("detach Rear More U2").message(),
            "Red may have 3 formations. Merge two first.");
  world.umpire()("rule max_formations 4 why");
  world.red()("detach Rear More U2");
  EXPECT_EQ(world.red().view().army().formations_size(), 4);
}

TEST(CampaignRule6, NoFormationIsGivenMoreThanItsLimit) {
  World world{regrouping("Van B2 5 3; Rear B2 4 2", "KH", "max_formation_sp = 10")};
  EXPECT_EQ(world.red().refused("merge Rear Van").message(),
            "Van would have 14 SP, and a formation may have 10.");
  EXPECT_EQ(world.red().refused("transfer U1 Rear Van").code(), Refusal::OVER_LIMIT);
  world.red()("transfer U2 Rear Van");
  World deploying{{.red = "Van B2 5; Rear A1 1 4",
                   .rules = "deployment = 'secret'; max_formation_sp = 8",
                   .start = false}};
  EXPECT_EQ(deploying.red().refused("transfer U2 Rear Van").code(), Refusal::OVER_LIMIT);
}

TEST(CampaignRule7, ACounterKeepsItsNumber) {
  World world{regrouping("Van B2 5; Rear B2 4; Wing A1 3 2", "KH")};
  world.red()("merge Van Rear; rename Wing Left Wing; detach Left Scouts U2");
  EXPECT_EQ(world.red().army(), "Rear B2 4 5; Left Wing A1 3; Scouts A1 2");
  EXPECT_EQ(tags_of(world.red()), "R2 R3 R4");
  World plain{{.red = "Van B2 5; Rear A1 9", .cards = "KH"}};
  plain.umpire()("remove-formation red Van why");
  EXPECT_EQ(tags_of(plain.red()), "R2");
}

TEST(CampaignRule7, AFormationMayBeRenamedInTheMiddleOfABattle) {
  const auto world = one_battle();
  world->black()("result 1 winner red; result 1 sp red Van U1 4; result 1 send");
  world->red()("rename Van Spearhead; confirm 1");
  EXPECT_EQ(world->red().army(), "Spearhead C2 4 3; Rear A1 9");
}

TEST(CampaignRule7, AnAmendmentFindsAUnitThatHasBeenDetached) {
  const auto world = one_battle("reorganise = true");
  world->umpire()("result 1 winner draw; result 1 send");
  world->red()("detach Van Scouts U2; rename Van Main");
  world->umpire()("result 1 sp red Van U1 4; result 1 sp red Van U2 1; amend 1 misread");
  EXPECT_EQ(world->red().army(), "Main B2 4; Rear A1 9; Scouts B2 1");
}

TEST(CampaignRule7, AnAmendmentSaysWhatItCouldNotDo) {
  const auto world = one_battle();
  world->umpire()(
      "result 1 winner draw; result 1 send; remove-unit red Van U2 why; result 1 sp red Van U2 1; "
      "amend 1 misread");
  EXPECT_THAT(world->umpire().news(),
              HasSubstr("U2, which fought in Red's Van, cannot be made to lose 2 SP"));
}

}  // namespace
}  // namespace vedette::test
