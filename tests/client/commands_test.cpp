// The command grammar and its completion.
#include "client/seat/commands/interpreter.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

class Commands : public testing::Test {
 protected:
  Peer& red() { return world_.red(); }
  Peer& black() { return world_.black(); }
  Peer& umpire() { return world_.umpire(); }
  std::string completed(const std::string& line) {
    return client::apply_completion(line, client::complete_line(red().state(), line));
  }

 private:
  World world_{founding_of(source_file("server/scenarios/frontier.toml"), "cards = ['KH']"), 1};
};

TEST_F(Commands, NamesMayBeQuotedShortenedOrWrittenOutInAnyCase) {
  for (const char* line : {"place \"I Corps\" C5", "PLACE i corps c5", "place 'I Corps' Paris",
                           "  place  i  c  par "}) {
    const wire::Place place = red().request_for(line).order().place();
    EXPECT_EQ(place.formation() + " " + area_name(place.area()), "I Corps C5") << line;
  }
  EXPECT_EQ(area_name(red().request_for("move ii munster").order().step().area()), "F2");
}

TEST_F(Commands, AUnitIsLookedForInItsOwnFormation) {
  EXPECT_EQ(red().request_for("transfer horse cav guard").order().transfer().unit(),
            "Horse Battery");
  EXPECT_EQ(one_line(red().request_for("transfer Guard Battery Guard II Corps").order().transfer()),
            R"(unit: "Guard Battery" from: "Guard" to: "II Corps")");
  EXPECT_EQ(black().request_for("transfer guard jager guard cav").order().transfer().unit(),
            "Guard Jäger");
}

TEST_F(Commands, MistakesAreExplained) {
  EXPECT_EQ(red().refused("place I C5").message(), "\"I\" could be I Corps or II Corps.");
  EXPECT_EQ(red().refused("place Gaurd C5").message(),
            R"(There is no formation called "Gaurd". Did you mean "Guard"?)");
  EXPECT_EQ(red().refused("place I Corps").message(),
            "The area is missing. Type: place FORMATION AREA");
  EXPECT_EQ(red().refused("ready now").message(), "\"now\" is one word too many. Type: ready");
  EXPECT_EQ(red().refused("mvoe Guard C5").message(),
            R"(There is no command "mvoe". Did you mean "move"? Type help for a list.)");
  EXPECT_EQ(red().refused("place Guard 5C").code(), Refusal::NO_SUCH_AREA);
  EXPECT_EQ(red().refused("rewind 1 please").message(), "Only the umpire can do that.");
  EXPECT_THAT(umpire().refused("ready").message(), HasSubstr("as red ready"));
}

TEST(Names, AnExactNameBeatsALongerOne) {
  EXPECT_EQ(client::resolve_name("unit", "guard", {"Guard Battery", "Guard"}), "Guard");
  EXPECT_EQ(client::resolve_name("unit", "Côte", {"Cote", "Côte"}), "Côte");
  EXPECT_EQ(client::resolve_name("unit", "king's", {"King’s Own", "Kingsmen"}), "King’s Own");
}

TEST_F(Commands, ChatIsTakenAsTyped) {
  EXPECT_EQ(red().request_for(R"(say it's  "fine, isn't it)").say().text(),
            R"(it's  "fine, isn't it)");
}

TEST_F(Commands, CompletionKnowsWhatCanComeNext) {
  EXPECT_EQ(completed("pl"), "place ");
  EXPECT_EQ(completed("place g"), "place Guard ");
  EXPECT_EQ(completed("place I Co"), "place \"I Corps\" ");
  EXPECT_EQ(completed("place i"), "place \"I");
  EXPECT_EQ(completed("place \"II"), "place \"II Corps\" ");
  EXPECT_EQ(completed("say pl"), "say pl");
  red()("place Guard C5; ready");
  black()("ready");
  EXPECT_THAT(client::complete_line(red().state(), "move Guard d").candidates,
              ElementsAre("D4", "D5", "D6"));
  EXPECT_THAT(client::complete_line(umpire().state(), "as red move c").candidates,
              ElementsAre("Cavalry"));
}

TEST(Names, AWinnerIsNeverGuessedBetweenANameAndAKeyword) {
  World world{
      founding_of(drill_ladder_text(typed_platoon("Black Caps") + typed_platoon("Red Wharf") +
                                    typed_platoon("Drawbridge") + typed_platoon("Mill"))),
      1};
  Peer& umpire = world.umpire();
  umpire("start; fixture Black Caps vs Red Wharf; fixture Drawbridge vs Mill");
  for (const char* command :
       {"result 1 winner Black", "result 1 winner red", "result 2 winner draw"}) {
    EXPECT_EQ(umpire.refused(command).code(), Refusal::AMBIGUOUS_NAME) << command;
  }
  umpire("result 1 winner Black C; result 1 send; result 2 drawn; result 2 send");
  EXPECT_EQ(umpire.view().standings(0).platoon(), "Black Caps");
  EXPECT_EQ(umpire.view().standings(1).drawn(), 1);
}

TEST(Names, ATownIsNotCutShortAtAWordThatLooksLikeAnArea) {
  journal::Founding founding =
      founding_of(scenario_text({.towns = "Ford C2"}), script_text({.cards = "KH"}));
  founding.mutable_scenario()->mutable_setting()->mutable_map()->mutable_towns(2)->set_name(
      "A1 Junction");
  World world{founding, 1};
  world.umpire()("start; relocate red Van A1 Junction was misplaced");
  EXPECT_EQ(world.red().army(), "Van C2 4");
}

TEST(UmpiresAs, AnswersEveryQueryAsTheSideIsAnswered) {
  const auto world =
      drill_combined({.red = "Alpha B2", .black = "Foe C2; Fox F1", .cards = "JH", .dice = "4"});
  world->red()("move Alpha C2");
  for (const std::string query : {"forces", "log", "log 5", "rolls", "rules", "roster",
                                  "muster Fox", "history Fox", "standings"}) {
    EXPECT_EQ(world->umpire()("as black " + query).text, world->black()(query).text) << query;
  }
  EXPECT_EQ(world->umpire().refused("as black roster Alpha").message(),
            world->black().refused("roster Alpha").message());
}

}  // namespace
}  // namespace vedette::test
