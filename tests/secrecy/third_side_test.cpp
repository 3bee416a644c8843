// Twin campaigns differ only in what Rome and Gaul do in secret. Egypt must get the same bytes.
#include "tests/secrecy/transcripts.h"
#include "tests/support/powers_world.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

Strings all_known_to(Peer& peer) {
  request_everything(peer);
  return all_sent_to(peer);
}

/// Rome marches, bargains with Gaul and beats it, in one of two ways.
Strings what_egypt_hears_of_a_war(bool is_twin) {
  PowersWorld game{{.rome = is_twin ? "Eagles C3 9 9; Rear A2 3" : "Legion B2 5 3",
                    .gaul = is_twin ? "Horde E3 7 7 7" : "Warband D1 4 2",
                    .cards = "Rome:Q Gaul:2 Rome:2 Egypt:2 Gaul:3 Egypt:3",
                    .dice = is_twin ? "6" : "4",
                    .rules = "battles = 'table'"}};
  game.rome(is_twin ? "move Eagles D3; move Rear A3; move Eagles E3"
                    : "move Legion C1; move Legion D1");
  if (is_twin) {
    game.rome("treaty Gaul peace; whisper Gaul Give up; tell side psst");
    game.gaul("treaty Rome alliance; treaty Rome decline");
  }
  game.gaul("end");
  game.rome(is_twin ? "attack Eagles E3" : "attack Legion D1");
  game.rome(is_twin ? "result 1 winner Rome; result 1 sp Gaul Horde U1 2; result 1 send"
                    : "result 1 winner Rome; result 1 send");
  game.gaul("confirm 1");
  EXPECT_THAT(game.egypt.news(), AllOf(HasSubstr("Rome against Gaul"), HasSubstr("Rome wins")));
  game.egypt("end");
  game.world.restart();
  return all_known_to(game.egypt);
}

TEST(Twins, AThirdSideLearnsNothingOfMarchesBattlesOffersOrTalk) {
  expect_same(what_egypt_hears_of_a_war(false), what_egypt_hears_of_a_war(true));
}

Strings what_a_former_ally_hears(const std::string& romes_orders) {
  PowersWorld game{{.gaul = "Warband D2 4 2",
                    .treaties = "Rome Egypt alliance",
                    .cards = "Rome:2 Egypt:2 Rome:K Gaul:2 Egypt:3",
                    .dice = "6",
                    .towns = "Ford C3"}};
  game.rome("treaty Egypt war; end");
  game.egypt("end");
  const std::string seen = game.egypt.sightings();
  EXPECT_THAT(seen, StartsWith("B2 "));
  game.rome(romes_orders);
  game.gaul("end");
  EXPECT_EQ(game.egypt.sightings(), seen);
  return all_known_to(game.egypt);
}

TEST(Twins, AFormerAllyLearnsNothingNew) {
  expect_same(what_a_former_ally_hears("move Legion B1; end"),
              what_a_former_ally_hears("move Legion C3; move Legion D2"));
}

}  // namespace
}  // namespace vedette::test
