// Standing orders.
#include <utility>

#include <gmock/gmock.h>

#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

TEST(Marches, MoveNothingUntilTheSideAsksAndThenSpendItsCards) {
  World world{{.red = "Van A1 4; Rear A3 4", .black = "Foe F3 4", .cards = "JH 2S QH 3H"}};
  world.red()("march Van D1; march Rear B3");
  EXPECT_THAT(world.red().news(), HasSubstr("Van is to march to D1, 3 steps away: B1 C1 D1."));
  EXPECT_EQ(world.red().army(), "Van A1 4; Rear A3 4");
  world.red()("auto");
  EXPECT_EQ(world.red().army(), "Van C1 4; Rear A3 4");
  EXPECT_FALSE(client::is_wanted(world.red().state()));
  world.restart();
  world.black()("end");
  EXPECT_EQ(world.red().army(), "Van D1 4; Rear B3 4");
  EXPECT_EQ(world.red().points(), 1);
  EXPECT_THAT(world.red().news(), HasSubstr("no march is left"));
  EXPECT_EQ(world.red().refused("auto on").code(), Refusal::NOTHING_TO_DO);
}

TEST(Marches, StopAsSoonAsTheEnemyIsMetAndThenGoRoundIt) {
  World world{{.red = "Van A2 4; Rear A1 4", .black = "Foe C2 4", .cards = "KH KD", .dice = "4"}};
  world.red()("march Van E2; march Rear B1; auto");
  EXPECT_EQ(world.red().army(), "Van B2 4 watching C2; Rear A1 4");
  EXPECT_EQ(world.red().points(), 3);
  world.red()("halt Rear; auto");
  EXPECT_EQ(world.red().army(), "Van E2 4; Rear A1 4");
  EXPECT_EQ(world.red().sightings(), "C2 4 SP @1");
}

TEST(Marches, StopWhenTheSideIsScoutedOrLosesATownButNotForASecret) {
  for (const auto& [orders, stops] :
       {std::pair{"move Foe C1", true}, {"move Foe C3", true}, {"move Foe E2", false}}) {
    World world{{.red = "Van B1 4",
                 .black = "Foe D2 4",
                 .cards = "2H JS 3H 2S",
                 .dice = "4",
                 .towns = "Ford C3 red"}};
    world.red()("march Van F1; auto");
    world.black()(orders);
    EXPECT_EQ(world.red().view().army().marching(), stops ? wire::MET_SOMETHING : wire::AUTOMATIC)
        << orders;
  }
}

TEST(Marches, HandPlayBackWhenHeldUpAndAfterARewind) {
  World world{{.red = "Van A1 4; Wall C1 4",
               .black = "Foe F3 4",
               .cards = "AH JH 2S",
               .rules = "stack_limit = 1"}};
  world.red()("march Van C1; auto");
  EXPECT_EQ(world.red().card(), 2);
  EXPECT_EQ(world.red().view().army().marching(), wire::HELD_UP);
  world.red()("march Van F1; auto");
  world.umpire()("rewind 3 why");
  EXPECT_EQ(world.red().view().army().marching(), wire::BY_HAND);
}

TEST(Marches, NeedSomewhereToGo) {
  World world{{.cards = "2S", .rows = "~..... ...... ......"}};
  EXPECT_EQ(world.red().refused("march Van A1").code(), Refusal::IMPASSABLE);
  EXPECT_EQ(world.red().refused("march Van Z9").code(), Refusal::NO_SUCH_AREA);
  EXPECT_EQ(world.red().refused("march Van B2").code(), Refusal::NOTHING_TO_DO);
  EXPECT_EQ(world.red().refused("halt Van").code(), Refusal::NOTHING_TO_DO);
  world.red()("march Van Eastleigh");
}

}  // namespace

}  // namespace vedette::test
