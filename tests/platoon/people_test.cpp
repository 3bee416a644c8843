// Players' and commanders' names, late joiners, and what a club night needs of the console.
#include "client/seat/commands/interpreter.h"
#include "common/orders/view_queries.h"
#include "tests/support/console.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/process.h"
#include "tests/support/replay.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

std::unique_ptr<World> named_ladder() {
  auto world = std::make_unique<World>(
      founding_of(
          drill_ladder_text(
              typed_platoon(
                  "1st Loamshire Rifles, A Company",
                  "player = 'Zoë Hart'\ncommander_name = 'Capt. Hale'\ncommander = 'regular'") +
              typed_platoon("1st Loamshire Rifles, B Company",
                            "player = 'Sam'\ncommander = 'regular'") +
              typed_platoon("Samphire", "player = 'Kit'\ncommander = 'regular'") +
              typed_platoon("Teal", "player = 'Kit'\ncommander = 'regular'")),
          script_text({.dice = repeat("3 ", 50)})),
      1);
  world->umpire()("start");
  return world;
}

TEST(People, APlayersNameFindsThePlatoonInAnyCommand) {
  const auto world = named_ladder();
  Peer& umpire = world->umpire();
  umpire(
      "fixture zoe vs Sam; result 1 winner Zoë Hart; result 1 lost zoe commander; result 1 "
      "captured Sam zoe H1; result 1 send; as zoe reward zoe commander");
  EXPECT_THAT(roster_words(umpire, "zoe"),
              AllOf(StartsWith("1st Loamshire Rifles, A Company (Zoë Hart, Drill)"),
                    HasSubstr("Capt. Hale veteran commander")));
  EXPECT_THAT(roster_words(umpire, "Sam"), StartsWith("1st Loamshire Rifles, B Company"));
  EXPECT_THAT(roster_words(umpire, "Samp"), StartsWith("Samphire"));
  EXPECT_EQ(umpire.refused("roster Kit").message(), "\"Kit\" could be Samphire or Teal.");
  EXPECT_THAT(umpire("standings").text, Contains(HasSubstr("Zoë Hart")));
  EXPECT_THAT(roster_words(umpire, "Hart"), StartsWith("1st Loamshire Rifles, A"));
  umpire("add-platoon Late Drill player Sam B team North Side; fixture Late vs Teal");
  EXPECT_THAT(
      umpire.refused("result 2 winner Sam").message(),
      HasSubstr("Sam plays 1st Loamshire Rifles, B Company, which is no platoon in battle 2"));
  EXPECT_THAT(umpire.refused("add-platoon Two Words Drill").message(), HasSubstr("in quotes"));
}

TEST(People, TheScreensStandingsNeverCutAName) {
  const auto world = named_ladder();
  Console console{world->umpire()};
  EXPECT_EQ(console.text(), golden("long-names", console.text()));
}

TEST(People, APlayerRenamesTheirOwnAndTheTablesStillKnowIt) {
  const auto world = book_ladder("3 3 3 3");
  Peer& alpha = world->seat("Alpha");
  alpha("rename Alpha commander Major Major; rename Alpha S2 The Lads");
  EXPECT_THAT(roster_words(alpha, "Alpha"), AllOf(HasSubstr("Major Major regular commander"),
                                                  HasSubstr("The Lads regular section")));
  EXPECT_TRUE(
      matches_selector(*find_item(*known_platoon(alpha.view(), "Alpha"), "The Lads"), "S2"));
  EXPECT_EQ(alpha.refused("rename Bravo S1 Mine").code(), Refusal::NOT_ALLOWED);
  EXPECT_EQ(alpha.refused("rename Alpha S1 the lads").code(), Refusal::NAME_TAKEN);
  world->umpire()("fixture Alpha vs Bravo");
  world->seat("Bravo")("result 1 winner Bravo; result 1 send");
  EXPECT_THAT(alpha.refused("rename Alpha S1 Stall").message(),
              HasSubstr("A result has been sent"));
}

TEST(LateJoiners, BringABuiltInFactionThatEverySeatLearnsAtOnce) {
  const auto world = drill_ladder("Alpha Bravo");
  world->seat("Bravo").connect_for_whole_views();
  world->umpire()("add-platoon Late college rifles player \"Jo Ash\" team North");
  EXPECT_THAT(world->seat("Alpha")("faction College").text,
              Contains(HasSubstr("Laboratories (d6)")));
  EXPECT_THAT(world->seat("Alpha")("standings").text, Contains(HasSubstr("Jo Ash, North")));
  EXPECT_THAT(world->seat("Bravo").farewell().message(), HasSubstr("late-factions"));
  world->restart();
  world->umpire()("rule rounds 3; fixture Jo vs Alpha");
  ensure_replay_agrees(*world, {&world->seat("Alpha")});
}

TEST(LateJoiners, BringAFactionFromAFile) {
  const auto world = drill_ladder("Alpha Bravo", "1 2 6 6");
  const TemporaryFolder folder;
  const auto add = [&](const std::string& name, const std::string& text) {
    return fmt::format("add-platoon {} {}", name, folder.write("book.TOML", text));
  };
  Peer& umpire = world->umpire();
  umpire(add("Late", "\xEF\xBB\xBF" + book_faction()));
  EXPECT_THAT(roster_words(umpire, "Late"), HasSubstr("Mortar 2 mortar"));
  EXPECT_THAT(umpire("rolls").text, Contains(HasSubstr("6 on a d8")));
  umpire(add("Later", "format = 1\nname = 'A whole scenario'\n" + book_faction()));
  EXPECT_EQ(umpire.state().board.setting().platoons().factions_size(), 2);
  for (const auto& [text, cause] :
       {std::pair{
            book_faction() +
                "[factions.tables.more]\ndice = 'd2'\nentries = [{ roll = '1-2', text = 'x' }]",
            "already has a different faction called \"Book\""},
        {book_faction() + "x = 1", "book.TOML:38: Support of Book has an unknown key"},
        {drill_ladder_text(book_faction()), "has 2 factions"},
        {"", "needs \"factions\""},
        {std::string(40'000, '#'), "limit"}}) {
    EXPECT_THAT(umpire.refused(add("Last", text)).message(), HasSubstr(cause));
  }
  EXPECT_THAT(umpire.refused("add-platoon Last nowhere.toml").message(), HasSubstr("nowhere.toml"));
}

TEST(LateJoiners, CannotBeGivenTablesOrAPastThatTheServerHasNotRead) {
  const auto world = drill_ladder("Alpha Bravo");
  umpire::Ruling ruling;
  wire::Enlistment& joiner = *ruling.mutable_add_platoon();
  joiner.set_platoon("Late");
  joiner.set_faction("Hollow");
  joiner.mutable_new_faction()->set_name("Hollow");
  EXPECT_EQ(world->umpire().send(client::ruling_request(ruling)).value().refusal().code(),
            Refusal::UNKNOWN_NAME);
  joiner.set_faction("Drill");
  joiner.mutable_heritage()->mutable_platoon()->set_streak(3);
  EXPECT_FALSE(world->umpire().send(client::ruling_request(ruling)).value().has_refusal());
  EXPECT_EQ(known_platoon(world->umpire().view(), "Late")->streak(), 0);
}

TEST(ClubNight, TheUmpireTicksWhoIsHereJumpsToABattleAndIsTakenToTheNext) {
  const auto world = drill_ladder("A B C D E F G");
  Console console{world->umpire()};
  EXPECT_THAT(console.press("m<Down><Enter><Down> ").words(),
              AllOf(HasSubstr("Who is here?"), HasSubstr("A [x]"), HasSubstr("B [ ]")));
  console.press("<Enter>y");
  EXPECT_THAT(world->umpire().news(), HasSubstr("Away or still playing: B."));
  EXPECT_THAT(console.press("bj<Down><Enter>").words(), HasSubstr("Battle 2"));
  console.press("<Right><Enter>y");
  EXPECT_EQ(std::get<screen::BattlePage>(console.controller().session().ui().page).number, 3);
  console.press("<Right><Enter>y");
  EXPECT_EQ(std::get<screen::BattlePage>(console.controller().session().ui().page).number, 1);
}

TEST(ClubNight, BadNewsStaysUntilItHasBeenSeen) {
  const auto world = drill_ladder("Alpha Bravo");
  Console console{world->seat("Bravo")};
  play_game(*world, "Alpha vs Bravo", "winner Alpha; lost Bravo AC1; lost Bravo S1");
  const std::string news =
      "Demoted: S1 to regular. Lost for now: AC1. Press ! once you have read this.";
  EXPECT_THAT(console.words(), HasSubstr(news));
  EXPECT_THAT(console.press("<Down>s<Esc>").words(), HasSubstr(news));
  EXPECT_THAT(Console{world->seat("Alpha")}.words(), Not(HasSubstr("Press !")));
  EXPECT_THAT(console.press("!").words(), Not(HasSubstr("Press !")));
  world->umpire()("rename Bravo H1 Betsy; reward Alpha commander; correct Bravo defeats 3 why");
  EXPECT_THAT(console.words(), Not(HasSubstr("Press !")));
  play_game(*world, "Alpha vs Bravo", "winner Alpha");
  EXPECT_THAT(console.words(), HasSubstr("Bravo was sacked after a fourth defeat in a row."));
}

TEST(ClubNight, APlayerIsAskedBeforeActingForTeamMates) {
  World world{founding_of(drill_combined_text({.red = "Alpha B2; Able A1", .black = "Foe E2"}),
                          script_text({.cards = "JH"})),
              1};
  const auto asked = [&](const char* seat, const char* line) {
    return client::plan_line(world.seat(seat).state(), line).question;
  };
  EXPECT_THAT(asked("Alpha", "ready"), HasSubstr("all of Red"));
  EXPECT_EQ(asked("Foe", "ready"), "");
  EXPECT_EQ(asked("red", "ready"), "");
  world.umpire()("start");
  EXPECT_EQ(asked("Alpha", "move Able B1"), "Able is a team-mate's platoon. Give it this order?");
  EXPECT_EQ(asked("Alpha", "move Alpha C2"), "");
  EXPECT_EQ(asked("red", "move Able B1"), "");
}

}  // namespace
}  // namespace vedette::test
