// Choices, refusals, table effects, and the umpire's changes to rosters and results.
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/battle/lineups.h"
#include "common/orders/view_queries.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

std::string page_of(Peer& peer, const std::string& command) {
  return join(peer(command).text, "\n");
}

TEST(PlatoonResults, RefuseWhatWasNotFieldedAndCapturesFromFriends) {
  const auto world = drill_ladder("Alpha Bravo Charlie Delta");
  play_game(*world, "Alpha vs Bravo", "winner draw; lost Alpha AC1");
  world->umpire()("fixture Alpha,Charlie vs Bravo");
  Peer& alpha = world->seat("Alpha");
  EXPECT_THAT(alpha.refused("result 2 lost Alpha AC1").message(), HasSubstr("was not fielded"));
  EXPECT_THAT(alpha.refused("result 2 captured Alpha Charlie T1").message(), HasSubstr("own side"));
  EXPECT_THAT(alpha.refused("result 2 captured Alpha Bravo S1").message(), HasSubstr("Only kit"));
  EXPECT_THAT(world->seat("Delta").refused("result 2 winner Alpha").message(),
              HasSubstr("not in battle 2"));
  EXPECT_EQ(world->umpire().refused("fixture Delta vs Bravo").code(), Refusal::ALREADY_PLAYING);
  EXPECT_EQ(world->umpire().refused("fixture Delta vs Delta").code(), Refusal::ALREADY_PLAYING);
}

TEST(PlatoonResults, EveryWinnerOfATeamGameGetsOneReward) {
  const auto world = drill_ladder("Alpha Bravo Charlie Delta");
  world->umpire()("fixture Alpha, Charlie vs Bravo,Delta");
  world->seat("Charlie")(
      "result 1 winner Alpha; result 1 captured Charlie Delta AC1; result 1 lost Bravo T1; result "
      "1 kept Bravo T1");
  world->seat("Alpha")("result 1 send");
  EXPECT_EQ(world->seat("Charlie").refused("confirm 1").code(), Refusal::NOT_ALLOWED);
  world->seat("Bravo")("confirm 1");
  Peer& alpha = world->seat("Alpha");
  EXPECT_EQ(alpha.refused("reward Alpha section S1").code(), Refusal::TOP_CLASS);
  EXPECT_EQ(alpha.refused("reward Charlie commander").code(), Refusal::NOT_ALLOWED);
  alpha("reward Alpha section S3");
  EXPECT_THAT(alpha.refused("reward Alpha commander").message(), HasSubstr("only one"));
  world->umpire()("reward Charlie specialist Sniper");
  EXPECT_EQ(roster_summary(alpha, "Alpha"), "Reg Vet/Reg/Reg");
  EXPECT_EQ(roster_summary(alpha, "Charlie"), "Reg Vet/Reg/Irr; extra AC1 (Delta) Sniper");
  EXPECT_EQ(roster_summary(alpha, "Bravo"), "Reg Vet/Reg/Irr; streak 1");
  EXPECT_EQ(roster_summary(alpha, "Delta"), "Reg Vet/Reg/Irr; out AC1; streak 1");
}

TEST(Muster, WaitsForChoicesAndIsKeptByAVoidedGame) {
  const auto world = drill_ladder("Alpha Bravo", "3 3 6 3");
  play_game(*world, "Alpha vs Bravo", "winner Alpha");
  world->umpire()("fixture Alpha vs Bravo");
  EXPECT_EQ(world->scripted_dice_used(), 2);
  EXPECT_THAT(world->seat("Bravo").refused("result 2 winner draw").message(),
              HasSubstr("yet to muster"));
  world->seat("Alpha")("reward Alpha commander");
  EXPECT_EQ(world->scripted_dice_used(), 4);
  world->umpire()("void 2 postponed");
  play_game(*world, "Bravo vs Alpha", "winner draw");
  world->umpire()("void 3 wrong table; fixture Alpha vs Bravo");
  EXPECT_EQ(world->scripted_dice_used(), 4);
  EXPECT_EQ(roster_summary(world->umpire(), "Alpha"), "Vet Vet/Reg/Irr; extra T4");
}

TEST(Choices, TheOwnerPicksTheVeteranToGoAndTheSectionsThatAreLate) {
  const auto world = drill_ladder("Alpha Bravo Charlie Delta");
  world->umpire()("correct Alpha class S2 veteran drill");
  play_game(*world, "Alpha vs Bravo", "winner Bravo");
  play_game(*world, "Alpha vs Charlie", "winner Charlie");
  play_game(*world, "Alpha vs Delta", "winner Delta; lost Alpha T1; lost Alpha T2");
  Peer& alpha = world->seat("Alpha");
  EXPECT_TRUE(client::is_wanted(alpha.state()));
  EXPECT_THAT(alpha.refused("demote Alpha S3").message(), HasSubstr("S1 or S2"));
  alpha("demote Alpha S2");
  alpha.refused("demote Alpha S1");
  EXPECT_EQ(roster_summary(alpha, "Alpha"), "Raw Vet/Raw/Irr; out T1 T2; late 1; streak 3");
  EXPECT_FALSE(client::is_wanted(alpha.state()));
  EXPECT_THAT(late_sections(*known_platoon(alpha.view(), "Alpha")), ElementsAre("S3"));
  alpha.refused("late Alpha S1 S2");
  alpha("late Alpha S1");
  EXPECT_THAT(late_sections(*known_platoon(alpha.view(), "Alpha")), ElementsAre("S1"));
}

TEST(BattleSheet, SaysWhoIsLateAndWhatTheTableGave) {
  const auto world = drill_ladder("Alpha Bravo");
  play_game(*world, "Alpha vs Bravo", "drawn; lost Alpha T1; lost Alpha T2");
  world->umpire()("fixture Alpha vs Bravo");
  EXPECT_THAT(page_of(world->seat("Bravo"), "sheet 2"),
              AllOf(testing::ContainsRegex("S3[^\n]*\n +late: arrives on foot"),
                    HasSubstr("Table 1, rolled 3")));
}

TEST(Amending, RedrawsTheChroniclesChart) {
  const auto chart_after = [](const std::string& result, const std::string& later) {
    const auto world = drill_ladder("Alpha Bravo");
    play_game(*world, "Alpha vs Bravo", result);
    play_game(*world, "Alpha vs Bravo", "drawn");
    world->umpire()(later);
    wire::Request request;
    request.mutable_chronicle();
    const std::string page = world->umpire().send(request).value().page();
    const std::size_t start = page.find("<polyline");
    return page.substr(start, page.rfind("</polyline>") - start);
  };
  const std::string amended = chart_after("drawn", "result 1 lost Alpha AC1; amend 1 forgotten");
  EXPECT_NE(amended, chart_after("drawn", "status"));
  EXPECT_EQ(amended, chart_after("drawn; lost Alpha AC1", "status"));
}

TEST(Amending, ReusesDiceWithdrawsTheRewardAndRecountsDefeats) {
  const auto world = drill_ladder("Alpha Bravo Charlie", "3 3 2 5 3 3");
  Peer& umpire = world->umpire();
  play_game(*world, "Alpha vs Bravo", "winner Alpha; lost Alpha S1; lost Alpha M1");
  umpire("reward Alpha specialist Medic");
  play_game(*world, "Alpha vs Charlie", "winner Charlie");
  EXPECT_EQ(roster_summary(umpire, "Alpha"), "Reg Reg/Reg/Irr; extra Medic; streak 1");

  umpire("result 1 winner Bravo; result 1 kept Alpha S1; amend 1 swapped");
  EXPECT_EQ(roster_summary(umpire, "Alpha"), "Irr Vet/Reg/Irr; streak 2");
  EXPECT_THAT(world->seat("Alpha").news(), HasSubstr("is withdrawn"));
  EXPECT_TRUE(client::is_wanted(world->seat("Bravo").state()));

  umpire("result 1 winner Alpha; result 1 lost Alpha S1; amend 1 right after all");
  EXPECT_EQ(roster_summary(umpire, "Alpha"), "Reg Reg/Reg/Irr; extra Medic; streak 1");
  EXPECT_FALSE(client::is_wanted(world->seat("Bravo").state()));
  EXPECT_EQ(world->scripted_dice_used(), 6);
}

TEST(Amending, RollsOnlyForWhatIsNewAndAPreviewRollsNothing) {
  const auto world = drill_ladder("Alpha Bravo", "3 3 3 3 1");
  Peer& umpire = world->umpire();
  play_game(*world, "Alpha vs Bravo", "winner draw");
  umpire("fixture Alpha vs Bravo; result 1 lost Alpha H1");
  world->seat("Bravo")("result 2 winner Bravo; result 2 lost Alpha H1; result 2 send");
  EXPECT_THAT(page_of(umpire, "preview amend 1"), HasSubstr("yet to be rolled"));
  EXPECT_EQ(world->scripted_dice_used(), 4);
  umpire("amend 1 forgotten");
  EXPECT_EQ(world->scripted_dice_used(), 5);
  EXPECT_EQ(find_fielded(umpire.view().battles(0), "Alpha", "H1"), nullptr);
  EXPECT_FALSE(umpire.view().battles(0).has_offer());
}

TEST(Amending, UndoesASackingAndTheHistoryKeepsOneThatStands) {
  const auto world = drill_ladder("Alpha B1 B2 B3 B4");
  for (const char* foe : {"B1", "B2", "B3", "B4"}) {
    play_game(*world, fmt::format("Alpha vs {}", foe),
              fmt::format("winner {0}; captured Alpha {0} H1", foe));
  }
  EXPECT_THAT(page_of(world->seat("B1"), "history Alpha"),
              AllOf(HasSubstr("is sacked"), HasSubstr("The sacked platoon had Commander (raw)"),
                    HasSubstr("H1 (B4) (captured)")));
  EXPECT_EQ(roster_summary(world->umpire(), "Alpha"), "Reg Vet/Reg/Irr");
  world->umpire()("result 4 winner draw; amend 4 it was level");
  EXPECT_EQ(roster_summary(world->umpire(), "Alpha"), "Raw Raw/Reg/Irr; extra H1 (B3) H1 (B4)");
  EXPECT_THAT(page_of(world->seat("B1"), "history Alpha"), Not(HasSubstr("sacked")));
}

TEST(Amending, AThirdDefeatThatMovesTakesTheSectionThatWasPickedAndNoOther) {
  const auto world = drill_ladder("Alpha B1 B2 B3 B4 B5");
  Peer& umpire = world->umpire();
  umpire("correct Alpha class S2 veteran drill");
  for (const char* foe : {"B1", "B2", "B3"}) {
    play_game(*world, fmt::format("Alpha vs {}", foe), fmt::format("winner {}", foe));
  }
  umpire("demote Alpha S1");
  play_game(*world, "Alpha vs B4", "winner B4");
  play_game(*world, "Alpha vs B5", "winner draw; lost Alpha S1");
  umpire("result 1 winner draw; amend 1 level");
  EXPECT_EQ(roster_summary(umpire, "Alpha"), "Raw Raw/Vet/Irr");
  EXPECT_THAT(umpire.news(), HasSubstr("The recount undoes a sacking."));
}

TEST(PlatoonResults, ANameMayStartWithAnApostropheAndHoldAnother) {
  const auto world = drill_ladder("Alpha Bravo");
  world->umpire()("correct Alpha rename H1 \"'Arry's gun\" christened");
  play_game(*world, "'Alpha' vs Bravo", "winner draw; lost Alpha 'Arry's gun");
  EXPECT_EQ(roster_summary(world->umpire(), "Alpha"), "Reg Vet/Reg/Irr; out 'Arry's gun");
}

TEST(RosterCorrections, NeedAReasonAndKeepARosterWhole) {
  const auto world = drill_ladder("Alpha Bravo");
  Peer& umpire = world->umpire();
  EXPECT_EQ(umpire.refused("correct Alpha remove T1").code(), Refusal::REASON_NEEDED);
  umpire(
      "correct Alpha remove S2 a; correct Alpha remove S3 b; correct Alpha add hmg \"Lewis gun\" "
      "painted it; correct Alpha add section Scouts raw c; correct Alpha rename H1 Vickers d; "
      "correct Alpha out M1 e; correct Alpha defeats 2 f; correct Alpha late 1 g; correct Alpha "
      "class commander veteran h");
  EXPECT_EQ(roster_summary(umpire, "Alpha"),
            "Vet Vet/Raw; out M1; extra Vickers Lewis gun; late 1; streak 2");
  umpire("correct Alpha back M1 i; correct Alpha remove Scouts j");
  for (const char* change : {"remove S1", "remove commander", "out S1", "back M1", "defeats 4",
                             "late 3", "class T1 raw", "rename T1 t2", "add mortar m1"}) {
    umpire.refused(fmt::format("correct Alpha {} why", change));
  }
  EXPECT_THAT(page_of(world->seat("Bravo"), "history Alpha"), HasSubstr("reason: painted it"));
  EXPECT_EQ(world->seat("Alpha").refused("correct Alpha defeats 0 please").code(),
            Refusal::NOT_ALLOWED);
}

TEST(RosterText, SaysWhenEachLineMayReturnAndShowsItsDie) {
  const auto world = drill_ladder("Alpha Bravo", "3 3 2 5");
  play_game(*world, "Alpha vs Bravo",
            "winner draw; lost Alpha AC1; lost Alpha H1; lost Alpha G1; captured Alpha Bravo T1");
  Peer& alpha = world->seat("Alpha");
  EXPECT_THAT(page_of(alpha, "roster"), AllOf(HasSubstr("misses the next game, then returns on 4+"),
                                              HasSubstr("returns on 4+ at the next muster"),
                                              HasSubstr("a mortar is lent on 4+"),
                                              HasSubstr("from Bravo; plays the next game")));
  world->umpire()("fixture Alpha vs Bravo");
  EXPECT_THAT(page_of(alpha, "muster"), AllOf(HasSubstr("then returns on 4+ [return roll: 2]"),
                                              HasSubstr("lent: for one game [loan roll: 5]"),
                                              HasSubstr("Table 1, rolled 3: A quiet week.")));
}

/// Returns Alpha's roster at its first muster, which rolls that entry, and at its second, which
/// rolls nothing.
std::pair<std::string, std::string> with_entry(const std::string& effects) {
  std::string text = drill_ladder_text(typed_platoon("Alpha", "specialists = ['Medic', 'Medic']") +
                                       typed_platoon("Bravo"));
  const std::string lorry = R"(add_kit = { name = "T4", kind = "transport" })";
  text.replace(text.find(lorry), lorry.size(), effects);
  World world{founding_of(text, "dice = [6, 3, 3, 3]"), 1};
  const auto summary = [&] {
    const Platoon& platoon = *known_platoon(world.umpire().view(), "Alpha");
    return roster_summary(world.umpire(), "Alpha") +
           fmt::format("; {} SP",
                       sp_of(units_of(world.umpire().state().board.setting().platoons().sp(),
                                      platoon.items())));
  };
  world.umpire()("fixture Alpha vs Bravo");
  const std::string first = summary();
  report_game(world, 1, "winner draw");
  world.umpire()("fixture Alpha vs Bravo");
  return {first, summary()};
}

TEST(TableEntries, LastForGoodUnlessTheySayOneGame) {
  const std::string unchanged = "Reg Vet/Reg/Irr; extra Medic Medic; 20 SP";
  for (const auto& [effects, roster] : std::vector<std::pair<std::string, std::string>>{
           {"add_section = { name = 'S1', class = 'raw' }",
            "Reg Vet/Reg/Irr/Raw; extra Medic Medic; 22 SP"},
           {"add_specialist = 'Piper'", "Reg Vet/Reg/Irr; extra Medic Medic Piper; 20 SP"},
           {"withhold_specialist = 'medic'", "Reg Vet/Reg/Irr; extra Medic; 20 SP"},
           {"change_class = [{ of = 'commander', by = -3 }, { of = 'any', by = 1 }]",
            "Raw Vet/Reg/Reg; extra Medic Medic; 21 SP"},
           {"change_class = { of = 'veteran', to = 'raw' }",
            "Reg Raw/Reg/Irr; extra Medic Medic; 17 SP"}}) {
    EXPECT_EQ(with_entry(effects), std::pair(roster, roster));
    EXPECT_EQ(with_entry(effects + ", one_game = true"), std::pair(roster, unchanged));
  }
  EXPECT_EQ(
      with_entry("withhold_kit = ['vehicle', 'T2'], one_game = true"),
      std::pair(std::string{"Reg Vet/Reg/Irr; out AC1 T2; extra Medic Medic; 17 SP"}, unchanged));
  EXPECT_EQ(with_entry("withhold_kit = 'vehicle'").second,
            "Reg Vet/Reg/Irr; extra Medic Medic; 17 SP");
  EXPECT_EQ(with_entry("withhold_section = ['any', 'any', 'any']").second,
            "Reg Vet; extra Medic Medic; 13 SP");
}

}  // namespace

}  // namespace vedette::test
