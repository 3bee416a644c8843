// Running the campaign: pauses, orders for others, disclosures, chat and the monitor.
#include "client/seat/text/monitor_text.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

TEST(Umpire, SeesBothArmiesAndEveryRoll) {
  World world{{.black = "Foe C2 4; Aid F1 2", .cards = "2H 2S", .dice = "2"}};
  world.red()("move Van C2");
  EXPECT_EQ(world.umpire().army(wire::RED), "Van B2 4 pinned by C2");
  EXPECT_EQ(world.umpire().army(wire::BLACK), "Foe C2 4; Aid F1 2");
  EXPECT_THAT(world.umpire().news(), HasSubstr("Red's Van scouts C2, rolls a 2"));
}

TEST(Umpire, GetsExactlyASidesViewAndLog) {
  const auto world = one_battle();
  for (const Side side : kColours) {
    const client::CommandReply reply =
        world->umpire()(fmt::format("as {} view", keyword({}, side)));
    EXPECT_EQ(reply.view.value().SerializeAsString(), world->side(side).view().SerializeAsString());
    EXPECT_EQ(world->umpire()(fmt::format("as {} log", keyword({}, side))).text,
              world->side(side)("log").text);
  }
}

TEST(Umpire, StartsWithoutWaitingForReady) {
  World world{{.cards = "2H", .start = false}};
  world.umpire()("start");
  EXPECT_EQ(world.red().points(), 1);
  EXPECT_EQ(world.umpire().refused("start").code(), Refusal::WRONG_PHASE);
}

TEST(Umpire, APauseStopsOrdersButNotChat) {
  World world{{.cards = "2H 2S"}};
  world.umpire()("pause tea");
  EXPECT_THAT(world.black().news(),
              HasSubstr("The umpire pauses the campaign. Umpire's reason: tea"));
  EXPECT_EQ(world.red().refused("move Van C2").code(), Refusal::PAUSED);
  EXPECT_EQ(world.red().steps(), "");
  world.red()("say milk please");
  EXPECT_EQ(world.umpire().refused("pause").code(), Refusal::NOTHING_TO_DO);
  world.umpire()("resume");
  world.red()("move Van C2");
}

TEST(Umpire, NoCardIsTurnedDuringAPause) {
  const auto world = one_battle();
  world->umpire()("pause; result 1 winner draw; result 1 send");
  EXPECT_EQ(world->red().army(), "Van B2 5 3; Rear A1 9");
  EXPECT_EQ(world->red().card(), 2);
  world->umpire()("resume");
  EXPECT_EQ(world->red().card(), 3);
}

TEST(Umpire, GivesOrdersForAnAbsentSideUnderItsRules) {
  World world{{.cards = "2S 2H"}};
  world.red().news();
  EXPECT_EQ(world.umpire().refused("as red move Van C2").code(), Refusal::NOT_YOUR_TURN);
  EXPECT_EQ(world.umpire().refused("as black move Foe A1").code(), Refusal::NOT_ADJACENT);
  world.umpire()("as black move Foe D2");
  EXPECT_THAT(world.black().news(), HasSubstr("Black's Foe moves from E2 to D2. [by umpire]"));
  EXPECT_EQ(world.red().news(), "Card 2: Two of Hearts. Red: 1 point.\n");
}

TEST(Umpire, SettlesOrImposesDiceWithNobodysConsent) {
  const auto settled = one_battle();
  settled->red()("result 1 winner red; result 1 send");
  settled->umpire()("result 1 winner black; result 1 sp red Van U1 2; result 1 send");
  EXPECT_EQ(settled->red().army(), "Van B2 2 3; Rear A1 9");
  const auto diced = one_battle();
  diced->umpire()("dice 1");
  EXPECT_THAT(diced->red().news(),
              AllOf(HasSubstr("The umpire orders dice for battle 1."), HasSubstr("Black rolls")));
}

TEST(Umpire, DisclosesOneFormationToTheEnemy) {
  World world{{.black = "Foe E2 4; Aid E2 2", .cards = "2H"}};
  world.black().news();
  world.umpire()("disclose black Aid");
  EXPECT_EQ(world.red().sightings(), "E2 Aid, 2 SP: U1 (infantry, 2 SP) @1");
  EXPECT_EQ(world.black().news(), "");
}

TEST(Umpire, EndsTheCampaignByScoreOrByDecree) {
  World scored{{.towns = "Ford C1 black"}};
  scored.umpire()("finish");
  EXPECT_EQ(scored.red().table().ending().winner(), wire::BLACK_WINS);
  World decreed{{.towns = "Ford C1 black"}};
  decreed.umpire()("finish red Black has emigrated");
  EXPECT_EQ(decreed.black().table().ending().winner(), wire::RED_WINS);
  EXPECT_EQ(decreed.umpire().refused("relocate red Van C2 late").code(), Refusal::WRONG_PHASE);
}

TEST(Chat, ReachesOnlyThoseAddressedAndTheUmpire) {
  World world{{.cards = "2H"}};
  Peer& mate = world.add_seat("red", "Mate");
  Peer& spectator = world.add_seat("spectator", "Gallery");
  const auto hearers = [&](Peer& speaker, const std::string& command) {
    std::string heard;
    for (Peer* peer : {&mate, &world.black(), &world.umpire(), &spectator}) {
      peer->news();
    }
    speaker(command + " psst");
    for (Peer* peer : {&mate, &world.black(), &world.umpire(), &spectator}) {
      if (peer->news().ends_with(": psst\n")) {
        heard += peer->state().seat.name() + " ";
      }
    }
    return heard;
  };
  EXPECT_EQ(hearers(world.red(), "say"), "Mate black umpire Gallery ");
  EXPECT_EQ(hearers(spectator, "say"), "Mate black umpire Gallery ");
  EXPECT_EQ(hearers(world.umpire(), "announce"), "Mate black umpire Gallery ");
  EXPECT_EQ(hearers(world.red(), "tell side"), "Mate umpire ");
  EXPECT_EQ(hearers(world.black(), "tell umpire"), "black umpire ");
  EXPECT_EQ(hearers(world.umpire(), "tell black"), "black umpire ");
  EXPECT_EQ(world.red().refused("tell black psst").code(), Refusal::NOT_ALLOWED);
  EXPECT_EQ(spectator.refused("tell red psst").code(), Refusal::NOT_ALLOWED);
}

TEST(Chat, IsLimitedAndCannotControlATerminal) {
  World world{{.cards = "2H"}};
  world.red()("say " + repeat("é", 2000));
  EXPECT_EQ(world.red().refused("say " + repeat("é", 2001)).message(),
            "The message has 2001 characters; the limit is 2000.");
  world.red()("say \x1b[2J\u009b\u2028hi");
  EXPECT_EQ(world.black().state().log.back().fact().said().text(), "\uFFFD[2J\uFFFD\uFFFDhi");
}

TEST(Monitor, SaysWhoIsConnectedAndWhoIsHoldingThingsUp) {
  const auto world = one_battle();
  const Time opened = from_seconds(world->umpire().state().log.back().time());
  world->pass_time(std::chrono::days{4});
  world->red()("result 1 winner red; result 1 send");
  world->black().disconnect();
  EXPECT_THAT(
      client::monitor_text(world->umpire().state().board, world->umpire().state().monitor,
                           opened + std::chrono::days{7}),
      ElementsAre(
          "Waiting for:", "  Black to answer on battle 1, for 3 days",
          "Seats:", "  Red: connected from 192.0.2.1", "  Black: not connected",
          "  Umpire: connected from 192.0.2.1",
          "Server: Up for 7 days, 2 connections. Last commit: 3 days ago. Last backup: never."));
  EXPECT_EQ(world->red().state().monitor.ByteSizeLong(), 0U);
}

}  // namespace
}  // namespace vedette::test
