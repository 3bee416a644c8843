// Platoon rule 20: what one season hands to the next.
#include "server/host/campaign/next_season.h"

#include "common/rulebook/house_rules.h"
#include "common/text/reports/sentences.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

constexpr const char* kSecret = "what no seat may ever be sent";

host::NextSeason season_after(World& world,
                              const std::optional<journal::Scenario>& scenario = std::nullopt) {
  return next_season_of(*host::Campaign::load(world.storage().stored()), scenario, true, kSecret);
}

journal::ControlReply try_to_begin(World& world, const host::NextSeason& season) {
  return begin_season(season, "", std::bind_front(&World::administer, &world));
}

/// Begins the season on the same server, and returns the new codes.
std::map<std::string, std::string> begin(World& world, const host::NextSeason& season) {
  const journal::ControlReply reply = try_to_begin(world, season);
  EXPECT_EQ(reply.error(), "");
  std::map<std::string, std::string> codes;
  for (const journal::IssuedCode& issued : reply.codes()) {
    codes[issued.seat()] = issued.code();
  }
  return codes;
}

Peer& claim_next_seat(World& world, Peer& earlier) {
  return world.take_seat(earlier("next-season").next_code);
}

/// Returns the seat's new holder.
Peer& reissue(World& world, Peer& umpire, const std::string& seat) {
  return world.take_seat(umpire.send(umpire.request_for("seat reissue " + seat)).value().code());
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
  EXPECT_EQ(umpire.state().campaign, world->umpire().state().campaign + " 2");
  EXPECT_EQ(roster_summary(umpire, "Alpha"), "Reg Vet/Reg/Reg; extra AC1 (Bravo)");
  EXPECT_EQ(roster_summary(umpire, "Bravo"), "Irr Vet/Reg/Irr; out AC1 T1 T2; late 1; streak 2");
  EXPECT_EQ(roster_words(umpire, "Bravo"), roster_words(world->umpire(), "Bravo"));
  EXPECT_EQ(umpire.state().board.rules().win_points(), 2);
  for (const wire::Standing& row : umpire.view().standings()) {
    EXPECT_EQ(row.played() + row.points(), 0);
    EXPECT_EQ(row.retired(), row.platoon() == "Charlie");
  }
  EXPECT_THAT(umpire("history Alpha").text,
              ElementsAre(AllOf(HasSubstr("carries on from \"" + world->umpire().state().campaign),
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

TEST(NextSeason, GivesNoCodeThatHasSinceBeenReplacedThere) {
  const auto world = finished_ladder();
  const auto codes = begin(*world, season_after(*world));
  reissue(*world, world->take_seat(codes.at("umpire")), "Alpha");
  world->restart();
  EXPECT_THAT(world->seat("Alpha").refused("next-season").message(),
              HasSubstr("has been replaced, so this seat no longer leads there"));
  EXPECT_EQ(world->seat("Bravo")("next-season").next_code, codes.at("Bravo"));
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
  EXPECT_THAT(texts_of(bravo.state().log,
                       [&](const wire::Report& report) {
                         return report_text(bravo.state().board, report);
                       }),
              Contains(HasSubstr("Bravo musters at E2 with 17 SP")));
  EXPECT_EQ(world->take_seat(world->seat("Alpha")("next-season").next_code).state().seat.platoon(),
            "AL-PHA");
  EXPECT_EQ(namesake.refused("next-season").code(), Refusal::NOT_ALLOWED);
}

TEST(NextSeason, OfAMapCampaignIsALadder) {
  const auto world =
      drill_combined({.red = "Alpha B2", .black = "Foe E2", .rules = "dice = 'players'"});
  world->umpire()("correct Foe out M1 why; finish");
  begin(*world, season_after(*world));
  const Peer& alpha = world->take_seat(world->seat("Alpha")("next-season").next_code);
  EXPECT_TRUE(is_ladder(alpha.state().board));
  EXPECT_TRUE(players_roll(alpha.state().board.rules()));
  EXPECT_EQ(roster_summary(alpha, "Foe"), "Reg Vet/Reg/Irr; out M1");
  EXPECT_EQ(world->red().refused("next-season").code(), Refusal::NOT_ALLOWED);
}

TEST(NextSeason, IsStartedOnlyOnce) {
  const auto world = finished_ladder();
  const host::NextSeason from_another_tab = season_after(*world);
  const auto codes = begin(*world, season_after(*world));
  EXPECT_THAT(failure_of([&] { season_after(*world); }), HasSubstr("already has a next season"));
  EXPECT_THAT(try_to_begin(*world, from_another_tab).error(), HasSubstr("already has a next"));
  EXPECT_EQ(world->storage().campaign_index().names.size(), 2U);
  EXPECT_EQ(world->seat("Alpha")("next-season").next_code, codes.at("Alpha"));
}

TEST(NextSeason, IsNotStartedFromACampaignThatHasSinceChanged) {
  const auto world = finished_ladder();
  const host::NextSeason stale = season_after(*world);
  world->umpire()("seat revoke Bravo");
  EXPECT_THAT(try_to_begin(*world, stale).error(), HasSubstr("has just changed"));
  EXPECT_EQ(world->storage().campaign_index().names.size(), 1U);
}

TEST(NextSeason, IsStoredWithItsOfferOrNotAtAll) {
  for (const bool is_stored : {false, true}) {
    const auto world = finished_ladder();
    world->hold_commits(true);
    try_to_begin(*world, season_after(*world));
    if (is_stored) {
      world->commit();
    }
    world->hold_commits(false);
    world->restart();
    EXPECT_EQ(world->storage().campaign_index().names.size(), is_stored ? 2U : 1U);
    EXPECT_EQ(world->seat("Alpha").table().has_sequel(), is_stored);
  }
}

TEST(NextSeason, IsStillKnownAfterARestore) {
  const auto world = finished_ladder();
  const std::size_t backup = world->storage().stored().size();
  begin(*world, season_after(*world));
  Peer& alpha = reissue(*world, world->umpire(), "Alpha");
  const std::string claimed = alpha("next-season").next_code;
  world->restore_to(backup);
  EXPECT_EQ(alpha("next-season").next_code, claimed);
}

TEST(NextSeason, AReissueEndsTheCodesThatTheLostSlipClaimedInEveryLaterSeason) {
  const auto world = finished_ladder();
  begin(*world, season_after(*world));
  Peer& second = claim_next_seat(*world, world->seat("Alpha"));
  const Peer& bravo = claim_next_seat(*world, world->seat("Bravo"));
  claim_next_seat(*world, world->umpire())("start; finish");
  begin(*world, next_season_of(*host::Campaign::load(world->storage().stored(host::CampaignId{2})),
                               std::nullopt, true, "another secret"));
  const Peer& third = claim_next_seat(*world, second);
  ASSERT_TRUE(third.is_connected());

  Peer& owner = reissue(*world, world->umpire(), "Alpha");
  EXPECT_FALSE(second.is_connected());
  EXPECT_FALSE(third.is_connected());
  EXPECT_TRUE(bravo.is_connected());
  world->restart();
  EXPECT_FALSE(world->take_seat(third.code()).is_connected());
  const Peer& owners_third = claim_next_seat(*world, claim_next_seat(*world, owner));
  EXPECT_TRUE(owners_third.is_connected());

  world->umpire()("seat revoke Alpha");
  EXPECT_FALSE(owners_third.is_connected());
  EXPECT_TRUE(claim_next_seat(*world, reissue(*world, world->umpire(), "Alpha")).is_connected());
}

TEST(NextSeason, OnlyAReissueEndsACodeThatWasPutInThePlaceOfTheClaimedOne) {
  const auto world = finished_ladder();
  begin(*world, season_after(*world));
  const auto replace_code = [&](Peer& peer) -> Peer& {
    return world->take_seat(peer.send(peer.request_for("new-code")).value().code());
  };
  const Peer& holder = replace_code(claim_next_seat(*world, world->seat("Alpha")));
  replace_code(world->seat("Alpha"));
  EXPECT_TRUE(holder.is_connected()) << "an old slip cannot take the seat back";
  Peer& owner = reissue(*world, world->umpire(), "Alpha");
  EXPECT_FALSE(holder.is_connected());
  const Peer& owners_second = replace_code(claim_next_seat(*world, owner));
  world->restart();
  EXPECT_TRUE(owners_second.is_connected());
}

TEST(NextSeason, AReissueLeavesAloneASeatThatWasGivenItsOwnCodeThere) {
  const auto world = finished_ladder();
  begin(*world, season_after(*world));
  const Peer& newcomer = reissue(*world, claim_next_seat(*world, world->umpire()), "Alpha");
  Peer& former = reissue(*world, world->umpire(), "Alpha");
  EXPECT_TRUE(newcomer.is_connected());
  EXPECT_FALSE(claim_next_seat(*world, former).is_connected());
}

TEST(NextSeason, AReissueIsNotAcknowledgedUntilTheClaimedCodeHasEnded) {
  const auto world = finished_ladder();
  const auto codes = begin(*world, season_after(*world));
  Peer& umpire = world->umpire();
  const std::size_t answers = umpire.answers().size();
  world->hold_commits(true);
  umpire.send(umpire.request_for("seat reissue Alpha"));
  world->commit();
  EXPECT_EQ(umpire.answers().size(), answers);
  world->hold_commits(false);
  world->restart();
  EXPECT_FALSE(world->take_seat(codes.at("Alpha")).is_connected());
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
