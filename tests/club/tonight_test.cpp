// Campaign rule 24: stand-ins, and the seating of a club night.

#include "client/seat/club/tonight.h"

#include <set>

#include <gmock/gmock.h>

#include "client/seat/club/seating.h"
#include "common/battle/stand_ins.h"
#include "server/scenario/files/built_ins.h"
#include "tests/support/bots.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/replay.h"
#include "tests/support/testing.h"
#include "tests/support/web_page.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

std::string players_in(Peer& peer, Side side, int battle = 1) {
  return client::players_text(peer.state().board, *find_battle(peer.view().battles(), battle),
                              side);
}

/// Ney's Van has attacked Blucher's Foe. Soult and Zieten have no battle.
std::unique_ptr<World> four_marshals() {
  auto world = std::make_unique<World>(
      ScenarioSpec{.red = "Van B2 5 3 2 command='Ney'; Rear A1 9 command='Soult'",
                   .black = "Foe C2 4 command='Blucher'; Aid F1 9 command='Zieten'",
                   .cards = "2H 3H QS JS QH",
                   .dice = "4",
                   .rules = "battles = 'table'"});
  world->red()("move Van C2; attack Van C2");
  return world;
}

TEST(StandIns, ASpectatorGetsTheSheetAndReportsTheBattle) {
  const auto world = one_battle();
  Peer& guest = world->add_seat("spectator", "Guest");
  guest.refused("sheet 1");
  world->red()("hand 1 Guest");
  world->restart();
  EXPECT_THAT(join(guest("sheet 1").text, " "), AllOf(HasSubstr("Van"), HasSubstr("Foe")));
  EXPECT_TRUE(client::is_wanted(guest.state()));
  guest.refused("move Rear B1");
  guest.refused("hand 1 black");
  guest("result 1 winner red; result 1 sp black Foe U1 1; result 1 send");
  guest.refused("confirm 1");
  world->black()("confirm 1");
  EXPECT_THAT(world->black().army(), HasSubstr(" 1 2; Aid"));
  EXPECT_THAT(guest.state().personal.papers(), IsEmpty());
  EXPECT_THAT(join(guest.frames(), ""), Not(AnyOf(HasSubstr("Rear"), HasSubstr("Aid"))));
  ensure_replay_agrees(*world, {&world->red(), &guest});
}

TEST(StandIns, LoseTheBattleAgainWhenItIsTakenBack) {
  const auto world = one_battle();
  Peer& guest = world->add_seat("spectator", "Guest");
  world->red()("hand 1 Guest Van U2");
  EXPECT_EQ(players_in(world->black(), wire::RED), "Red: Red (U1 of Van), Guest (U2 of Van)");
  const wire::Request concession = guest.request_for("concede 1");
  world->red().refused("hand 1 Guest Van U2");
  world->red()("take-back 1");
  EXPECT_TRUE(guest.send(concession).value().has_refusal());
  guest.refused("sheet 1");
}

TEST(StandIns, AnEnemyReportsForTheSideThatItPlays) {
  const auto world = four_marshals();
  world->seat("Soult").refused("hand 1 Zieten");
  EXPECT_THAT(world->seat("Ney").refused("hand 1 Blucher").message(), HasSubstr("both sides"));
  world->seat("Ney")("hand 1 Zieten");
  world->seat("Blucher").refused("hand 1 Zieten");
  world->seat("Zieten")("result 1 winner red; result 1 send");
  EXPECT_EQ(world->black().view().battles(0).offer().side(), wire::RED);
  world->seat("Zieten").refused("confirm 1");
  world->seat("Blucher")("confirm 1");
  EXPECT_THAT(join(world->seat("Zieten").frames(), ""), Not(HasSubstr("Rear")));
}

TEST(StandIns, PlayAPlatoonInALadderAndLeaveItsChoicesToItsOwner) {
  const auto ladder = drill_ladder("Alpha Bravo Charlie");
  ladder->umpire()("fixture Alpha vs Bravo");
  Peer& charlie = ladder->seat("Charlie");
  charlie.refused("hand 1 Charlie Alpha");
  charlie("not-coming Alpha");
  EXPECT_THAT(charlie("tonight").text, Contains("  Battle 1: Alpha goes to Charlie."));
  ladder->seat("Alpha")("tonight accept");
  charlie("result 1 winner Alpha; result 1 send");
  ladder->seat("Bravo")("confirm 1");
  charlie.refused("reward Alpha roll");
  ladder->seat("Alpha")("reward Alpha roll");
  EXPECT_THAT(charlie("tonight").text, testing::IsSupersetOf({"  Alpha: free, 0 games so far",
                                                              "  Charlie: free, 1 game so far"}));
}

TEST(Seating, SharesOutAForceAndFavoursWhoeverHasHadFewestGames) {
  const auto world = four_marshals();
  world->umpire()("tonight accept");
  EXPECT_EQ(players_in(world->red(), wire::RED),
            "Red: Ney (U1 of Van), Soult (U2 of Van), Zieten (U3 of Van)");
  world->umpire().refused("tonight accept");

  std::vector<client::Member> members = client::members_of(world->red().state());
  world->seat("Ney")("take-back 1");
  for (client::Member& member : members) {
    member.is_present = member.is_present && member.seat.name() != "Blucher";
    member.games = member.seat.name() == "Soult" ? 0 : 3;
  }
  const std::vector<wire::HandOver> seating =
      client::suggest_seating({}, client::tonight_of(world->red().state()).battles, members);
  const auto* for_foe = find_by(
      seating, [](const wire::HandOver& one) { return one.to().formation(); }, "Foe");
  ASSERT_NE(for_foe, nullptr);
  EXPECT_EQ(for_foe->to().seat(), "Soult");
}

TEST(StandIns, AreNamedToTheOwnerAndGiveTheirTroopsBackWithTheirSeat) {
  const auto world = four_marshals();
  Peer& guest = world->add_seat("spectator", "Guest");
  world->seat("Ney")("hand 1 Guest Van U1; hand 1 Zieten Van U2");
  EXPECT_THAT(world->red()("tonight").text, Contains("  Guest: battle 1, 0 games so far"));
  EXPECT_THAT(
      WebPage{guest}.ask("battle", {{"battle", 1}}).at("form").at("state").get<std::string>(),
      HasSubstr("You play U1 of Van, for Red. Zieten plays U2 of Van"));
  world->seat("Zieten")("dice 1");
  EXPECT_THAT(world->seat("Ney").news(), HasSubstr("[by Zieten]"));
  world->umpire()("seat revoke Guest");
  EXPECT_THAT(players_for({}, world->red().view().battles(0), wire::RED),
              ElementsAre("Ney", "Zieten"));
}

TEST(StandIns, APlatoonHandsOverOnlyItselfUnlessItNamesAnother) {
  const auto world = drill_combined({.red = "Alpha B2; Able B1; Ace A1",
                                     .black = "Bravo C2; Baker F1",
                                     .cards = "2H QH 2S",
                                     .dice = "4 3 6 3",
                                     .rules = "battles = 'table'"});
  world->red()("move Alpha C2; attack Alpha C2; attack Able C2");
  world->seat("Ace").refused("hand 1 Baker");
  world->seat("Able")("hand 1 Baker");
  EXPECT_THAT(texts_of(world->red().view().battles(0).stand_ins(), &wire::StandIn::formation),
              ElementsAre("Able"));
  world->seat("Alpha").refused("take-back 1");
}

TEST(Seating, ExpectsNoPlatoonThatIsAwayAndStillWaitsForItsTeamMates) {
  const auto world =
      drill_combined({.red = "Alpha B2; Able B1", .black = "Bravo E2", .rules = "pace = 'orders'"});
  world->seat("Alpha")("away");
  EXPECT_THAT(world->red().table().sealed(), IsEmpty());
  EXPECT_THAT(world->black()("tonight").text,
              testing::IsSupersetOf({"  Alpha: not coming", "  Able: free, 0 games so far"}));
  world->seat("Alpha")("away off");
  EXPECT_THAT(world->black()("tonight").text, Contains("  Alpha: free, 0 games so far"));
}

TEST(Seating, LeavesOutAReportedBattleAndForgetsAbsencesWhenDiceEndTheNight) {
  const auto world = four_marshals();
  world->seat("Ney")("not-coming Soult; result 1 winner red; result 1 send");
  EXPECT_THAT(client::tonight_of(world->red().state()).suggestions, IsEmpty());
  world->umpire()("dice 1");
  EXPECT_THAT(world->red()("tonight").text, Contains("  Soult: free, 0 games so far"));
}

TEST(Seating, GivesNobodyALoneGarrison) {
  World world{{.red = "Van B2 4",
               .black = "Foe C2 5 5 3 2; Fort C2 2 garrison=true",
               .cards = "2H 3H QS",
               .dice = "4",
               .rules = "battles = 'table'",
               .towns = "Ford C2 black"}};
  world.red()("move Van C2; attack Van C2");
  world.add_seat("black", "Aide");
  world.black()("tonight accept");
  EXPECT_EQ(players_in(world.red(), wire::BLACK),
            "Black: Black (U1 and U3 of Foe; Fort), Aide (U2 and U4 of Foe)");
}

TEST(Seating, IsNotShownToASpectator) {
  const auto world = four_marshals();
  Peer& guest = world->add_seat("spectator", "Guest");
  EXPECT_THAT(join(guest("tonight").text, "\n"),
              Not(AnyOf(HasSubstr("free"), HasSubstr("battle 1"), HasSubstr("Van"))));
  guest.refused("not-coming Ney");
  guest("coming");
  EXPECT_THAT(world->red()("tonight").text, Contains("  Guest: free, 0 games so far"));
}

/// The bot writes each player's orders, until the cards stop for battles.
void write_orders_until_a_halt(World& world, const Strings& players) {
  while (world.umpire().table().phase() != wire::Table::BATTLES) {
    const int card = world.umpire().card();
    for (const std::string& name : players) {
      for (Peer& peer = world.seat(name);
           world.umpire().card() == card && client::is_wanted(peer.state());) {
        wire::Request request;
        *request.mutable_order() = bot_order(peer.state()).value();
        if (request.order().has_battle()) {
          break;
        }
        ASSERT_FALSE(peer.send(request).value().has_refusal());
      }
    }
    if (world.umpire().card() == card) {
      world.pass_time(from_seconds(world.umpire().table().deadline().due()) - world.now());
    }
    ASSERT_FALSE(world.umpire().table().has_ending());
    EXPECT_TRUE(card == 0 || world.umpire().card() - card >= 8);
  }
}

/// Returns the seats that had a table. The last player on each side of a battle reports it.
std::set<std::string> fight_the_night(World& world) {
  std::set<std::string> seated;
  for (const Battle& battle : Battles{world.umpire().view().battles()}) {
    const Strings reds = players_for({}, battle, wire::RED);
    const Strings blacks = players_for({}, battle, wire::BLACK);
    seated.insert(reds.begin(), reds.end());
    seated.insert(blacks.begin(), blacks.end());
    world.seat(reds.back())(
        fmt::format("result {0} winner draw; result {0} send", battle.number()));
    world.seat(blacks.back())(fmt::format("confirm {}", battle.number()));
  }
  return seated;
}

TEST(Seating, GivesEveryonePresentATableOnThreeNightsOfEmpires) {
  for (const std::uint32_t seed : {1U, 2U, 3U}) {
    World world{founding_of(std::string{scenario::built_in_text("empires")}), seed};
    world.umpire()(
        "rule pace orders; rule deadline Thursday 19:00 Europe/London; rule walkover 4; start");
    const Strings present{"France", "Italy", "Prussia", "Austria", "Russia"};
    world.seat("Spain")("away");
    for (int night = 0; night < 3; ++night) {
      write_orders_until_a_halt(world, present);
      world.umpire().attempt("tonight accept");
      const std::set<std::string> seated = fight_the_night(world);
      EXPECT_THAT(seated, testing::IsSupersetOf(present)) << "seed " << seed << ", night " << night;
      EXPECT_THAT(seated, Not(Contains("Spain")));
    }
  }
}

}  // namespace
}  // namespace vedette::test
