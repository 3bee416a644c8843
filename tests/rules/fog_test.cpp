// The house rule "fog": what each seat sees of the map when it is less than full.
#include "client/seat/text/view_json.h"
#include "tests/support/bots.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// Sums each sighting in the seat's JSON up as "C2 black x2", with any SP or first formation.
std::string stacks_seen_by(const Peer& peer) {
  const Json view = client::view_json(peer.state().board, peer.view(), peer.state().seat);
  return join(texts_of(view.at("sightings"),
                       [&peer](const Json& seen) {
                         EXPECT_EQ(seen.at("card"), peer.card());
                         std::string text = fmt::format(
                             "{} {} x{}", seen.at("area").get<std::string>(),
                             seen.at("side").get<std::string>(), seen.at("formations").get<int>());
                         if (seen.contains("sp")) {
                           text += fmt::format(" {} SP", seen.at("sp").get<int>());
                         }
                         return text + (seen.contains("troops") ? " troops" : "");
                       }),
              "; ");
}

TEST(FogOfStrengths, EveryoneSeesWhereEachFormationStandsAndNothingOfWhatIsInIt) {
  World world{
      {.black = "Foe E2 4; Aid E2 7; Far F1 2", .cards = "2S 2H", .rules = "fog = 'strengths'"}};
  Peer& gallery = world.add_seat("spectator", "Gallery");
  EXPECT_EQ(stacks_seen_by(world.red()), "F1 black x1; E2 black x2");
  world.black()("move Aid D2");
  EXPECT_EQ(stacks_seen_by(world.red()), "F1 black x1; D2 black x1; E2 black x1");
  EXPECT_EQ(stacks_seen_by(gallery), "F1 black x1; B2 red x1; D2 black x1; E2 black x1");
  for (Peer* peer : {&world.red(), &gallery}) {
    EXPECT_THAT(join(peer->frames(), ""), Not(HasSubstr("Aid")));
  }
}

TEST(FogOfStrengths, WhatIsScoutedFollowsALoneCounterAndIsLostInAStack) {
  World world{{.black = "Foe C2 4 2; Aid E2 7",
               .cards = "2H 2S 3S 3H",
               .dice = "4",
               .rules = "fog = 'strengths'"}};
  const Peer& gallery = world.add_seat("spectator", "Gallery");
  world.red().refused("attack Van C2");
  world.red()("move Van C2");
  EXPECT_EQ(stacks_seen_by(world.red()), "C2 black x1 6 SP; E2 black x1");
  EXPECT_THAT(stacks_seen_by(gallery), Not(HasSubstr("SP")));
  world.black()("move Foe D2");
  EXPECT_EQ(stacks_seen_by(world.red()), "D2 black x1 6 SP; E2 black x1");
  world.black()("move Foe E2");
  EXPECT_EQ(stacks_seen_by(world.red()), "E2 black x2");
}

TEST(NoFog, EverythingOnTheMapIsPublicAndAFormationAttacksWithoutScouting) {
  World world{{.black = "Foe C2 4 2; Aid F3 9",
               .cards = "2H 2S",
               .rules = "fog = 'none'; battles = 'table'"}};
  const Peer& gallery = world.add_seat("spectator", "Gallery");
  EXPECT_EQ(stacks_seen_by(gallery), "B2 red x1 troops; C2 black x1 troops; F3 black x1 troops");
  EXPECT_THAT(world.red().steps(),
              AllOf(HasSubstr("attack Van C2"), Not(HasSubstr("move Van C2"))));
  world.red().refused("move Van C2");
  world.red()("attack Van C2");
  EXPECT_EQ(world.scripted_dice_used(), 0);
  world.umpire()("result 1 winner red; result 1 sp black Foe U1 1; result 1 send");
  const wire::Sighting* foe = find_by(
      gallery.view().sightings(), [](const wire::Sighting& seen) { return seen.in_sight().side(); },
      wire::BLACK);
  ASSERT_NE(foe, nullptr);
  EXPECT_EQ(sp_of(*foe), 3);
}

TEST(OpenMaps, ASecretDeploymentStaysSecretUntilPlayBegins) {
  for (const std::string fog : {"strengths", "none"}) {
    World world{{.rules = "deployment = 'secret'; fog = '" + fog + "'", .start = false}};
    world.black()("place Foe F1; ready");
    EXPECT_EQ(stacks_seen_by(world.red()), "");
    world.red()("ready");
    EXPECT_THAT(stacks_seen_by(world.red()), StartsWith("F1 black x1"));
  }
}

TEST(OpenMaps, ARewindAndARulingAreSeenAtOnce) {
  World world{{.cards = "2S 3S 4S", .rules = "fog = 'strengths'"}};
  world.black()("move Foe D2");
  world.umpire()("rewind 1 why");
  EXPECT_EQ(stacks_seen_by(world.red()), "E2 black x1");
  world.umpire()("relocate black Foe F3 why");
  EXPECT_EQ(stacks_seen_by(world.red()), "F3 black x1");
}

TEST(OpenMaps, TheFogCannotChangeInPlay) {
  World world{{}};
  EXPECT_THAT(world.umpire().refused("rule fog none").message(), HasSubstr("fog"));
}

TEST(OpenMaps, TheBotFightsAndFinishesUnderEachFog) {
  for (const wire::Rules::Fog fog : {wire::Rules::STRENGTHS, wire::Rules::NO_FOG}) {
    journal::Founding founding = founding_of(source_file("server/scenarios/frontier.toml"));
    wire::Rules& rules = *founding.mutable_scenario()->mutable_setting()->mutable_rules();
    rules.set_fog(fog);
    rules.set_battles(wire::Rules::AUTO);
    World world{founding, 1};
    play_bots(world);
    EXPECT_GT(world.red().table().battles_fought(), 0);
  }
}

}  // namespace
}  // namespace vedette::test
