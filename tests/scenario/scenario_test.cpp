// These tests read scenario and chance files.
#include <algorithm>

#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "server/publish/scenario_summary.h"
#include "server/scenario/open_scenario.h"
#include "server/scenario/script_reader.h"
#include "server/scenario/toml/toml.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

std::string drill() {
  return source_file("tests/fixtures/format-1.toml");
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  ensure(text.find(from) != std::string::npos, "the text to replace is there");
  for (std::size_t index = 0; (index = text.find(from, index)) != std::string::npos;
       index += to.size()) {
    text.replace(index, from.size(), to);
  }
  return text;
}

std::string problems_in(const std::string& text) {
  return failure_of([&] { scenario::read_scenario(text, "my.toml"); });
}

std::string understood(const std::string& text) {
  return json_line(publish::scenario_json(scenario::read_scenario(text, "my.toml").scenario, 1));
}

TEST(Scenario, AMistypedHeadingIsReportedWithItsLine) {
  for (const std::string heading : {"[&ules]", "[[#platoons]]", "[=]"}) {
    EXPECT_THAT(failure_of([&] { scenario::read_scenario("format = 1\n" + heading, "club.toml"); }),
                StartsWith("club.toml:2: "));
  }
}

TEST(Scenario, FrontierIsBuiltIn) {
  const journal::Scenario frontier = scenario::open_scenario("Frontier").scenario;
  EXPECT_EQ(frontier.setting().map().columns(), 12);
  EXPECT_EQ(frontier.setting().map().towns(6).name(), "Münster");
  EXPECT_EQ(sp_of(frontier.red()), 60);
  EXPECT_EQ(sp_of(frontier.black()), 60);
  EXPECT_THAT(failure_of([] { scenario::open_scenario("frontear"); }),
              HasSubstr("Built in: drill, frontier, europe, ladder, county, hundred-days, empires, "
                        "powers, four-kings and successors."));
}

TEST(Scenario, RulesHaveTheirDefaults) {
  EXPECT_THAT(
      understood(replaced(drill(), "[rules]\nbattles = \"auto\"\ndeployment = \"fixed\"", "")),
      HasSubstr(
          R"("rules":{"corners":true,"stack_limit":2,"deployment":"secret","jokers":2,"freeze_counts_joker":true,"battles":"table","battles_per_halt":1,"halt_after_cards":12,"break_percent":50,"max_battles":10,"max_packs":2,"town_news":"owner",)"
          R"("card_points":{"A":"each","2":1,"3":1,"4":1,"5":1,"6":1,"7":1,"8":1,"9":1,"10":1,"J":2,"Q":3,"K":5},)"
          R"("joker":{"1":"freeze 4","2":"freeze 3","3":"freeze 2","4":0,"5":1,"6":"each"},)"
          R"("reconnaissance":{"1":"committed","2":"pinned","3":"units","4":"sp","5":"sp","6":"troops"}})"));
}

TEST(Scenario, EachMistakeIsNamedWithItsFileAndLine) {
  struct Mistake {
    const char* from;
    const char* to;
    const char* message;
  };

  for (
      const Mistake& mistake : std::vector<Mistake>{
          {"battles =", "batles =",
           R"(my.toml:7: [rules] has an unknown key "batles". Did you mean "battles"?)"},
          {"sp = 6", "ps = 6", R"(my.toml:49: A unit has an unknown key "ps". Did you mean "sp"?)"},
          {"name = \"West\"", "colour = 1",
           R"(my.toml:23: [red] has an unknown key "colour". It takes name, short_name, commands, briefing, decisive, replacements, formations, roster, sheet, army, columns, sp_figure, men_per_sp, skip_no_strength and encoding.)"},
          {"\"auto\"", "\"atuo\"",
           R"(my.toml:7: "battles" must be "table" or "auto", not "atuo". Did you mean "auto"?)"},
          {"battles = \"auto\"", "jokers = 3", R"(my.toml:7: "jokers" must be 0, 2 or 4.)"},
          {"sp = 6", "sp = 1000", R"(my.toml:49: "sp" must be from 1 to 999, not 1000.)"},
          {"sp = 6", "sp = \"6\"", R"(my.toml:49: "sp" must be a whole number, without quotes.)"},
          {", sp = 6", "", R"(my.toml:49: A unit needs "sp".)"},
          {"format = 1", "format = 2",
           "my.toml:2: This scenario is in a newer format than 1. Update Vedette."},
          {"......\n'''", ".....\n'''",
           "my.toml:14: Row 3 of the map has 5 areas, and the first row has 6."},
          {"'''\n......", "'''\n..x...",
           R"(my.toml:12: "x" is not a terrain. Use . for open, * woods, = river, ~ sea and ^ mountains.)"},
          {"......", "..^...",
           "my.toml:11: All passable areas must connect, but A1 cannot be reached from D1. Add a "
           "link to it."},
          {"at = \"A2\"", "at = \"G2\"",
           "my.toml:17: Westbury cannot be there: G2 is off the map, which runs from A1 to F3."},
          {"at = \"A2\"", "at = \"2A\"",
           R"(my.toml:17: "2A" is not an area. Write a column letter and a row number, such as C5.)"},
          {"at = \"A2\"", "at = \"D2\"", "my.toml:18: Westbury and Midford are both at D2."},
          {"\"red\", capital = true", "\"red\"",
           "my.toml:16: Red has no capital. Give one of its towns capital = true."},
          {"at = \"B2\"", "at = \"D2\"",
           "my.toml:40: Garrison cannot start at D2, which the enemy holds."},
          {"at = \"B2\"", "",
           R"(my.toml:26: Van has nowhere to start, and the deployment is fixed. Give it an "at".)"},
          {"\"Reserve\"", "\"GARRISON\"",
           R"(my.toml:47: There is already a Black formation called "GARRISON".)"},
          {"\"Van\"", R"("V\u001ban")",
           "my.toml:26: The name \"V\uFFFDan\" holds a control character."}}) {
    EXPECT_EQ(problems_in(replaced(drill(), mistake.from, mistake.to)), mistake.message);
  }
}

TEST(Scenario, EveryProblemIsListedAtOnce) {
  EXPECT_THAT(
      split(problems_in(replaced(replaced(drill(), "sp = 6", "sp = 0"), "mode =", "mood =")), '\n'),
      ElementsAre(StartsWith("my.toml:4:"), StartsWith("my.toml:49:")));
}

TEST(Scenario, WhatIsNotAScenarioSaysSo) {
  EXPECT_THAT(problems_in(replaced(drill(), "\"Van\"", "“Van”")),
              AllOf(StartsWith("my.toml:26:"), HasSubstr("curly quotes")));
  EXPECT_THAT(
      problems_in(replaced(source_file("tests/fixtures/ladder.toml"), "\"ladder\"", "\"league\"")),
      StartsWith(R"(my.toml:4: "mode" must be "map", "ladder" or "combined")"));
  EXPECT_THAT(problems_in(""), HasSubstr(R"(my.toml:1: The scenario needs "map".)"));
  EXPECT_THAT(problems_in(repeat("a.", 100'000) + "a = 1"), HasSubstr("nested too deeply"));
}

TEST(Scenario, AnyLetterOutsideQuotesIsOnlyATypingError) {
  // This compiles only if the parser's answer is defined.
  static_assert(!toml::impl::is_non_ascii_horizontal_whitespace(U'É'));
  for (const std::string name : {"État-major", "Живые", "さきがけ"}) {
    EXPECT_THAT(problems_in(replaced(drill(), "\"Van\"", name)),
                HasSubstr("26: Words need quotes around them. Type: name = \"" + name + '"'));
  }
}

TEST(Scenario, ATypingErrorGetsItsLineAndWhatToType) {
  for (const auto& [from, to, advice] :
       std::vector<std::tuple<std::string, std::string, std::string>>{
           {"battles = \"auto\"", "corners = no", R"(7: In place of "no", type: corners = false)"},
           {"battles = \"auto\"", "corners = off", "type: corners = false"},
           {"battles = \"auto\"", "corners = yes", "type: corners = true"},
           {"battles = \"auto\"", "corners = \"yes\"",
            R"(true or false, without quotes, or "gaps")"},
           {"\"red\", capital = true", "\"red\", capital = True",
            "17: In place of \"True\", type: capital = true"},
           {"\"Van\"", "King's Own",
            R"(26: Words need quotes around them. Type: name = "King's Own")"},
           {"at = \"B2\"", "at = B2", R"(Type: at = "B2")"},
           {"sp = 6", "sp = 6 SP",
            R"(49: A number stands alone. In place of "6 SP", type: sp = 6)"},
           {"true },", "true, },", "17: Delete the comma before the closing }."},
           {", sp = 6", ",\n  sp = 6", "49: All that stands between { and } must be on one line."},
           {", sp = 6", " sp = 6", R"(49: After "infantry" comes "sp". Type a comma)"},
           {"\"Van\"", "\"Van", "26: A quote is never closed."},
           {"\"red\", capital = true },", "\"red\", capital = true }",
            "17: Type a comma at the end of this line."},
           {"true },\n]", "true },", "19: A list is still open."},
           {"battles = \"auto\"", "stack limit = 3",
            R"(7: A key has no spaces. Type "stack_limit")"},
           {"battles = \"auto\"", "jokers: 2", "7: Type = in place of the colon."},
           {"battles = \"auto\"", "Our own rules", "type # before it"},
           {"battles = \"auto\"", "jokers =", "7: Type a value after the ="},
           {"battles = \"auto\"", "jokers = 2\njokers = 4",
            "8: This sets something that is already set."},
           {"[[black.formations]]", "[black.formations]", "double brackets"},
           {"name = \"West\"", R"(roster = "C:\Users\club\west.csv")", "23: A backslash"},
           {"......\n'''", "......", "11: These three quotes are never closed."},
           {"'''\n......", "'''\n\u2026...",
            "12: A word processor has made three full stops into one ellipsis"},
           {"'''\n......", "'''\n.. ...", "12: A blank is not a terrain."}}) {
    EXPECT_THAT(problems_in(replaced(drill(), from, to)),
                AllOf(StartsWith("my.toml:"), HasSubstr(advice), Not(HasSubstr("pars")),
                      Not(HasSubstr("\n"))));
  }
  EXPECT_THAT(problems_in(scenario_text({.red = ""}) + "[red]\nroster = \"armies\\north.csv\""),
              HasSubstr("A backslash"));
  EXPECT_THAT(problems_in("{\\rtf1\\ansi\nformat = 1\\par"), HasSubstr("Save it as plain text"));
  EXPECT_THAT(
      split(problems_in(replaced(drill(), "{ name = \"Westbury", "{ Name = \"Westbury")), '\n'),
      ElementsAre(HasSubstr(R"(Did you mean "name"?)")));
}

TEST(Scenario, LimitsAreNamed) {
  EXPECT_THAT(problems_in(replaced(drill(), "......", repeat(".", 129))),
              HasSubstr("limit of 128 by 128"));
  EXPECT_THAT(problems_in(replaced(drill(), "\"Van\"", '"' + repeat("é", 81) + '"')),
              HasSubstr("81 characters; the limit is 80"));
  EXPECT_THAT(problems_in(scenario_text({.red = "Van B2" + repeat(" 1", 101)})),
              HasSubstr("Van has 101 units; the limit is 100."));
  EXPECT_THAT(problems_in(scenario_text({.red = "A A1 1; B A1 1; C A1 1"})),
              HasSubstr("C cannot start at A1: the stack limit is 2."));
  EXPECT_THAT(problems_in(scenario_text({.red = "A A1 1; B A1 1; C A1 1",
                                         .rules = "deployment = 'secret'; stack_limit = 1",
                                         .rows = "~~~~ .... ~~~~"})),
              HasSubstr("Red has 3 formations, and room for 2"));
}

TEST(Scenario, ReadsTheSameHoweverItWasSaved) {
  const std::string clean = replaced(drill(), "Midford", "Münster");
  std::string utf16 = "\xFF\xFE";
  for (const char32_t character : decode(clean)) {
    utf16 += {static_cast<char>(character), '\0'};
  }
  for (const std::string& variant :
       {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), "\uFEFF" + clean,
        replaced(clean, " = ", "\u00A0= "), utf16, replaced(clean, "ü", "\xFC"),
        replaced(clean, "ü", "u\u0308"), replaced(clean, "......", "    ......  "),
        replaced(clean, "......", ". . . . . ."), replaced(clean, "......", ".\t.\t.\t.\t.\t."),
        replaced(replaced(replaced(clean, "\"D2\"", "\"d2\""), "\"black\"", "\"BLACK\""),
                 "infantry", "Infantry")}) {
    EXPECT_EQ(understood(variant), understood(clean));
  }
}

TEST(ChanceFile, RefusesWhatNoPackOrDieCouldGive) {
  const auto problems = [](const std::string& text) {
    return failure_of([&] { scenario::read_script(text, "my.toml", {}); });
  };
  EXPECT_THAT(problems("cards = ['AH',\n'1H']"), StartsWith(R"(my.toml:2: "1H" is not a card.)"));
  EXPECT_EQ(problems("cards = ['AH', 'ah']"),
            "my.toml:1: Card 2 cannot be the Ace of Hearts: there is none left in the pack.");
  EXPECT_THAT(problems("cards = ['red-joker']"), HasSubstr("none left"));
  EXPECT_EQ(problems("dice = [6, 7]"), "my.toml:1: Die 2 must be a whole number from 1 to 6.");
  EXPECT_THAT(problems("die = [6]"), HasSubstr("Did you mean \"dice\"?"));
}

}  // namespace
}  // namespace vedette::test
