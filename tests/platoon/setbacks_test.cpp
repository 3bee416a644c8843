// The bad news that a platoon's player is given.
#include "client/seat/text/setbacks.h"

#include "tests/support/platoon_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

Strings setback_texts(World& world, const std::string& platoon) {
  return texts_of(client::setbacks_of(world.seat(platoon).state().log, platoon, 0),
                  &client::Setback::text);
}

TEST(Setbacks, ACaptureThatAVoidTakesBackIsNotCalledALoss) {
  const auto world = drill_ladder("Alpha Bravo");
  play_game(*world, "Alpha vs Bravo", "winner Alpha; captured Alpha Bravo AC1");
  EXPECT_THAT(setback_texts(*world, "Alpha"), IsEmpty());
  world->umpire()("void 1 why");
  EXPECT_THAT(setback_texts(*world, "Alpha"),
              ElementsAre("A result has been changed. No longer on the roster: AC1 (Bravo)."));
}

}  // namespace
}  // namespace vedette::test
