// Platoon rule 17: a worked example of each kind of entry, with exactly its dice.
#include "server/scenario/scenario_reader.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/replay.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

/// Alpha musters on these dice, and Bravo on two 3s.
std::unique_ptr<World> mustered_on(const std::string& dice) {
  auto world = book_ladder(dice);
  world->umpire()("fixture Alpha vs Bravo");
  return world;
}

std::string alpha(World& world) {
  return roster_words(world.umpire(), "Alpha");
}

TEST(PrintedTables, AD66IsTensAndThenUnitsAndARangeSkipsWhatItCannotShow) {
  for (const auto& [dice, row] : {std::pair{"1 5 1", "15: D3 men"},
                                  {"1 6 1", "16: D3 men"},
                                  {"2 1 1", "21: D3 men"},
                                  {"2 2 1", "22: D3 men"},
                                  {"5 1", "51: Quiet"}}) {
    EXPECT_THAT(alpha(*mustered_on(dice)), HasSubstr(std::string{"Table 1, rolled "} + row));
  }
}

TEST(PrintedTables, RollingAgainComesAfterTheEntrysOwnEffects) {
  const auto world = mustered_on("1 1  1 1  4 4");
  EXPECT_THAT(world->umpire().news(),
              HasSubstr("rolled 11: A medic, and roll again. Medic joins. Table 1, rolled 11: A "
                        "medic, and roll again. Medic 2 joins. Table 1, rolled 44: Quiet."));
  EXPECT_EQ(world->scripted_dice_used(), 8);
}

TEST(PrintedTables, AFurtherTableHasItsOwnDiceAndEveryDieIsOnTheSheet) {
  const auto world = mustered_on("1 2  8 7");
  EXPECT_THAT(alpha(*world), AllOf(HasSubstr("Gun artillery [support: 8]"),
                                   HasSubstr("Mortar mortar [support: 7]")));
  EXPECT_THAT(
      join(world->seat("Alpha")("muster").text, " "),
      AllOf(HasSubstr("Table 1, rolled 12: Twice on support."),
            HasSubstr("Support, rolled 8: A gun."), HasSubstr("Support, rolled 7: A mortar.")));
  EXPECT_THAT(world->umpire()("rolls").text, Contains(HasSubstr("Alpha, a table: 8 on a d8")));
  EXPECT_EQ(world->scripted_dice_used(), 6);
}

TEST(PrintedTables, WhatIsReachedForOneGameLastsOneGame) {
  const auto world = mustered_on("2 4  8");
  EXPECT_THAT(alpha(*world), HasSubstr("Gun artillery lent for one game"));
  report_game(*world, 1, "drawn");
  EXPECT_THAT(alpha(*world), Not(HasSubstr("Gun")));
}

TEST(PrintedTables, ACountRepeatsTheEffects) {
  const auto world = mustered_on("1 3  2");
  EXPECT_THAT(world->umpire().news(),
              HasSubstr("D3 lorries. For how many, rolled 2. Lorry joins. Lorry 2 joins.\n"));
  EXPECT_EQ(world->scripted_dice_used(), 5);
}

TEST(PrintedTables, MenJoinTheSmallestSectionAndLeaveTheLargest) {
  EXPECT_THAT(alpha(*mustered_on("1 5  3")),
              AllOf(HasSubstr("S1 veteran section of 10"), HasSubstr("S2 regular section of 11")));
  const auto world = mustered_on("2 3  6 6");
  EXPECT_THAT(alpha(*world), HasSubstr("S1 veteran section of 1 10 men again after one game"));
  EXPECT_EQ(world->umpire().view().battles(0).lineups(0).items(1).men(), 1);
  report_game(*world, 1, "drawn");
  EXPECT_THAT(alpha(*world), HasSubstr("S1 veteran section of 10 S2"));
}

TEST(PrintedTables, AChoiceIsOwedAndHoldsUpItsGame) {
  const auto world = mustered_on("2 6  3 3  8");
  Peer& player = world->seat("Alpha");
  EXPECT_THAT(player.news(), HasSubstr("Alpha must choose. (1) A sniper. (2) Support."));
  EXPECT_FALSE(player.view().battles(0).mustered());
  EXPECT_THAT(player.refused("choose Alpha 3").message(), HasSubstr("from 1 to 2"));
  EXPECT_THAT(player.refused("roll Alpha 3").message(), HasSubstr("until it has chosen"));
  EXPECT_EQ(world->seat("Bravo").refused("choose Alpha 1").code(), Refusal::NOT_ALLOWED);
  world->restart();
  player("choose Alpha 2");
  EXPECT_THAT(alpha(*world), HasSubstr("Choose one. Chosen: Support. Support, rolled 8: A gun."));
  EXPECT_TRUE(player.view().battles(0).mustered());
  EXPECT_EQ(player.refused("choose Alpha 1").code(), Refusal::NOTHING_TO_DO);
  EXPECT_EQ(world->scripted_dice_used(), 5);
  ensure_replay_agrees(*world, {&player});
}

TEST(PrintedTables, ACountedChoiceIsMadeEachTime) {
  const auto world = mustered_on("2 5");
  world->seat("Alpha")("choose 2");
  world->umpire()("choose Alpha sniper");
  EXPECT_THAT(alpha(*world), AllOf(HasSubstr("S2 veteran"), HasSubstr("Sniper specialist")));
}

TEST(PrintedTables, ThePlayerNamesWhatIsAdded) {
  const auto world = mustered_on("1 4");
  Peer& player = world->seat("Alpha");
  EXPECT_THAT(player.news(),
              HasSubstr("Alpha must name its new vehicle: A vehicle of your choice."));
  EXPECT_THAT(player.refused("choose Alpha " + std::string(81, 'x')).message(), HasSubstr("80"));
  EXPECT_THAT(player.refused("choose Alpha 1").message(), HasSubstr("a name, not"));
  player("choose Alpha 2 Pdr Portee");
  EXPECT_THAT(alpha(*world), HasSubstr("2 Pdr Portee vehicle"));
}

TEST(PrintedTables, AChainStopsAtTwentyRolls) {
  const auto world = mustered_on(repeat("6 6 ", 20));
  EXPECT_THAT(alpha(*world),
              EndsWith("Only roll again. That makes 20 rolls, and the chain stops there."));
  EXPECT_EQ(world->scripted_dice_used(), 42);
}

TEST(PrintedTables, AnAmendmentKeepsEveryDieChoiceAndName) {
  const auto world = book_ladder("3 3 3 3  1 1 2 6  8  1 4");
  play_game(*world, "Alpha vs Bravo", "winner Alpha");
  world->umpire()("reward Alpha roll; choose Alpha 2; fixture Alpha vs Bravo; choose Alpha Betsy");
  const std::string before = alpha(*world);
  const int dice = world->scripted_dice_used();
  world->umpire()("result 1 drawn; amend 1 why");
  EXPECT_THAT(alpha(*world),
              AllOf(HasSubstr("Betsy"), Not(HasSubstr("Gun")), Not(HasSubstr("Medic"))));
  world->umpire()("result 1 winner Alpha; amend 1 why");
  EXPECT_EQ(alpha(*world), before);
  EXPECT_EQ(world->scripted_dice_used(), dice);
}

TEST(PrintedTables, AreShownAsTheyWereUnderstood) {
  EXPECT_THAT(join(book_ladder("")->seat("Alpha")("faction").text, "\n"),
              AllOf(HasSubstr("Table 1 (d66)"), HasSubstr("[roll on Support 2 times]"),
                    HasSubstr("[adds Lorry, transport; d3 times]"),
                    HasSubstr("[headcount of a section -2d6; for one game]"),
                    HasSubstr("(2) Support [roll on Support once]"), HasSubstr("Support (d8)")));
}

scenario::LoadedScenario book_with(const std::string& from, const std::string& to) {
  std::string text =
      "format = 1\nname = 'B'\nmode = 'ladder'\nplatoons = [{ name = 'A', faction = 'Book' }, { "
      "name = 'B', faction = 'Book' }]\n" +
      book_faction();
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return scenario::read_scenario(text, "book.toml");
}

TEST(PrintedTables, EachMistakeHasItsCause) {
  for (const auto& [from, to, cause] :
       std::vector<std::tuple<std::string, std::string, std::string>>{
           {"\"15-22\"", "\"15-19\"",
            "a roll of 19, but its dice give 11 to 66, with each figure from 1 to 6"},
           {"\"15-22\"", "\"15-21\"", "gap: no entry for a roll of 22."},
           {"\"d66\"", "\"2d66\"", "is not dice"},
           {"roll_on = \"support\"", "roll_on = \"suport\"", "Did you mean \"support\""},
           {"roll_on = \"support\", times", "times", "goes with \"roll_on\""},
           {"count = \"d3\"", "count = \"lots\"", "a number from 1 to 20, or dice"},
           {"count = \"d3\"", "count = \"4d6\"", "a number from 1 to 20, or dice"},
           {"count = 2", "count = -2", "a number from 1 to 20"},
           {"\"-2d6\"", "\"-d6+1\"", "To take some away"},
           {"to = \"any\"", "to = \"S9\"", "nothing called \"S9\""},
           {", player_names = true", "", "needs \"name\""},
           {R"({ text = "A sniper", add_specialist = "Sniper" },)", "", "from 2 to 20 choices"},
           {"tables.support", "tables.Table1", "already"},
           {"text = \"Nothing\"", "text = \"Nothing\", again = 1",
            "Table 2 of Book can never stop"},
           {"text = \"A ", R"(roll_on = "support", text = "A )",
            "Support of Book can never stop"}}) {
    EXPECT_THAT(failure_of([from = from, to = to] { book_with(from, to); }), HasSubstr(cause))
        << to;
  }
}

TEST(PrintedTables, WhatMayStopOrIsOnlyOddIsAccepted) {
  EXPECT_THAT(book_with("text = \"Nothing\"", "text = \"Nothing\", again = \"d3-1\"").warnings,
              IsEmpty());
  EXPECT_THAT(book_with("\"56-66\"", "\"56+\"").warnings, IsEmpty());
  EXPECT_THAT(book_with("\"-2d6\"", "\"\u2212 2D6\"").warnings, IsEmpty());
  EXPECT_THAT(book_with("roll_on = \"support\"", "roll_on = \"TABLE2\"").warnings.at(0).text,
              HasSubstr("Support of Book is never rolled on"));
}

TEST(PrintedTables, AnOldClientIsToldToUpdate) {
  const auto world = book_ladder("");
  world->seat("Alpha").connect_for_whole_views();
  EXPECT_THAT(world->seat("Alpha").farewell().message(), HasSubstr("printed-tables"));
}

}  // namespace
}  // namespace vedette::test
