// Platoon rule 20: what one season hands to the next.
#include "server/host/next_season.h"

#include "common/rulebook/house_rules.h"
#include "common/text/sentences.h"
#include "tests/support/platoon_plots.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

constexpr const char* kSecret = "what no seat may ever be sent";

host::NextSeason season_after(World& world,
                              const std::optional<journal::Scenario>& scenario = std::nullopt) {
  return next_season_of(*host::Campaign::load(world.archive().stored()), scenario, true, kSecret);
}

/// In the same server. Gives the new codes.
std::map<std::string, std::string> begin(World& world, host::NextSeason season) {
  const journal::ControlReply reply = begin_season(
      season, "",
      [&world](const journal::ControlRequest& request) { return world.administer(request); });
  EXPECT_EQ(reply.error(), "");
  std::map<std::string, std::string> codes;
  for (const journal::IssuedCode& issued : reply.codes()) {
    codes[issued.seat()] = issued.code();
  }
  return codes;
}

std::unique_ptr<World> finished_ladder() {
  auto world = drill_ladder("Alpha Bravo Charlie");
  world->umpire()("rule points.win 2; retire Charlie; correct Bravo defeats 1 why");
  play_game(*world, "Alpha vs Bravo",
            "winner Alpha; captured Alpha Bravo AC1; lost Bravo T1; lost Bravo T2");
  world->umpire()("finish; reward Alpha section S3");
  return world;
}

TEST(NextSeason, CarriesRostersTimersCapturesAndDefeatsAndStartsTheTableAfresh) {
  const auto world = finished_ladder();
  const auto codes = begin(*world, season_after(*world));
  Peer& umpire = world->take_seat(codes.at("umpire"));
  umpire("start");
  EXPECT_EQ(umpire.picture().campaign, world->umpire().picture().campaign + " 2");
  EXPECT_EQ(roster_summary(umpire, "Alpha"), "Reg Vet/Reg/Reg; extra AC1 (Bravo)");
  EXPECT_EQ(roster_summary(umpire, "Bravo"), "Irr Vet/Reg/Irr; out AC1 T1 T2; late 1; streak 2");
  EXPECT_EQ(roster_words(umpire, "Bravo"), roster_words(world->umpire(), "Bravo"));
  EXPECT_EQ(umpire.picture().board.rules().win_points(), 2);
  for (const wire::Standing& row : umpire.view().standings()) {
    EXPECT_EQ(row.played() + row.points(), 0);
    EXPECT_EQ(row.retired(), row.platoon() == "Charlie");
  }
  EXPECT_THAT(
      umpire("history Alpha").text,
      ElementsAre(AllOf(HasSubstr("carries on from \"" + world->umpire().picture().campaign),
                        HasSubstr("place 1: won 1, drew 0, lost 0"))));
}

TEST(NextSeason, IsOfferedToEachOldSeatAndToNobodyElse) {
  const auto world = finished_ladder();
  Peer& watcher = world->add_seat("spectator", "Watcher");
  EXPECT_THAT(world->seat("Alpha").refused("next-season").message(),
              HasSubstr("no next season yet"));
  const auto codes = begin(*world, season_after(*world));
  Peer& stranger = world->add_seat("spectator", "Stranger");
  world->restart();
  for (const char* seat : {"Alpha", "Bravo", "umpire"}) {
    EXPECT_EQ(world->seat(seat)("next-season").next_code, codes.at(seat));
  }
  EXPECT_EQ(watcher("next-season").next_code, codes.at("Watcher"));
  EXPECT_NE(codes.at("Alpha"), codes.at("Bravo"));
  EXPECT_EQ(stranger.refused("next-season").code(), Refusal::NOT_ALLOWED);
  EXPECT_EQ(world->umpire().refused("as Alpha next-season").code(), Refusal::NOT_ALLOWED);
  for (const std::string& frame : world->seat("Alpha").frames()) {
    EXPECT_THAT(frame, AllOf(Not(HasSubstr(kSecret)), Not(HasSubstr(codes.at("Bravo")))));
  }
}

TEST(NextSeason, ALadderFeedsAMapCampaignByName) {
  const auto world = finished_ladder();
  Peer& namesake = world->add_seat("spectator", "Newcomer");
  const host::NextSeason season = season_after(
      *world,
      founding_of(drill_combined_text({.red = "AL-PHA B2; Newcomer A1", .black = "Bravo E2"}))
          .scenario());
  EXPECT_THAT(season.warnings, ElementsAre(EndsWith("of that name: Charlie.")));
  begin(*world, season);
  const Peer& bravo = world->take_seat(world->seat("Bravo")("next-season").next_code);
  EXPECT_EQ(roster_summary(bravo, "Bravo"), "Irr Vet/Reg/Irr; out AC1 T1 T2; late 1; streak 2");
  EXPECT_EQ(roster_summary(bravo, "AL-PHA"), "hidden");
  EXPECT_EQ(sp_of(bravo.view().army()), 17);
  EXPECT_THAT(texts_of(bravo.picture().log,
                       [&](const wire::Report& report) {
                         return report_text(bravo.picture().board, report);
                       }),
              Contains(HasSubstr("Bravo musters at E2 with 17 SP")));
  EXPECT_THAT(season_after(*world).warnings, ElementsAre(HasSubstr("already had a next season")));
  EXPECT_EQ(
      world->take_seat(world->seat("Alpha")("next-season").next_code).picture().seat.platoon(),
      "AL-PHA");
  EXPECT_EQ(namesake.refused("next-season").code(), Refusal::NOT_ALLOWED);
}

TEST(NextSeason, OfAMapCampaignIsALadder) {
  const auto world =
      drill_combined({.red = "Alpha B2", .black = "Foe E2", .rules = "dice = 'players'"});
  world->umpire()("correct Foe out M1 why; finish");
  begin(*world, season_after(*world));
  const Peer& alpha = world->take_seat(world->seat("Alpha")("next-season").next_code);
  EXPECT_TRUE(is_ladder(alpha.picture().board));
  EXPECT_TRUE(players_roll(alpha.picture().board.rules()));
  EXPECT_EQ(roster_summary(alpha, "Foe"), "Reg Vet/Reg/Irr; out M1");
  EXPECT_EQ(world->red().refused("next-season").code(), Refusal::NOT_ALLOWED);
}

TEST(NextSeason, SaysWhyItCannotBegin) {
  const auto world = drill_ladder("Alpha Bravo");
  play_game(*world, "Alpha vs Bravo", "winner Alpha");
  EXPECT_THAT(failure_of([&] { season_after(*world); }), HasSubstr("has not ended"));
  world->umpire()("finish");
  EXPECT_THAT(failure_of([&] { season_after(*world); }), HasSubstr("a choice or a die from Alpha"));
  world->umpire()("reward Alpha commander");
  EXPECT_THAT(failure_of([&] { season_after(*world, founding_of(scenario_text({})).scenario()); }),
              HasSubstr("no platoon named as in"));
  World map{{}};
  EXPECT_THAT(failure_of([&] { season_after(map); }), HasSubstr("has no platoons"));
}

}  // namespace
}  // namespace vedette::test
