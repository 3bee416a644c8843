// These tests fit users' names into sentences and onto counters.

#include <set>

#include "common/army/arms.h"
#include "common/base/grammar.h"
#include "common/base/unicode.h"
#include "common/text/phrases/short_names.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

TEST(Grammar, AVerbAgreesWithASidesName) {
  EXPECT_EQ(subject("France", "wins"), "France wins");
  EXPECT_EQ(subject("the Allies", "has"), "The Allies have");
  EXPECT_EQ(subject("Spain and Italy", "is"), "Spain and Italy are");
  EXPECT_EQ(subject("the Knights of Malta", "marches"), "The Knights of Malta march");
  EXPECT_EQ(subject("the Army of the Andes", "does"), "The Army of the Andes does");
  EXPECT_EQ(subject("Epirus", "attacks"), "Epirus attacks");
  EXPECT_EQ(subject("d'Erlon", "wins"), "d'Erlon wins");
  EXPECT_EQ(possessive("the Allies"), "the Allies'");
  EXPECT_EQ(possessive("Epirus"), "Epirus's");
  EXPECT_EQ(within_sentence("Thebes"), "Thebes");
}

TEST(Grammar, ReportsCallTheSidesByTheirNames) {
  std::string text = source_file("server/scenarios/drill.toml");
  text.replace(text.find(R"(name = "West")"), 0, "short_name = 'The Royalists'\n");
  World world{founding_of(text, "cards = ['KH']"), 1};
  world.umpire().news();
  world.umpire()("start");
  world.red()("say Hello; move Van C2; end");
  world.black()("resign");
  EXPECT_THAT(
      world.umpire().news(),
      AllOf(HasSubstr("The Royalists' Van moves"), HasSubstr("The Royalists say"),
            HasSubstr("The Royalists end the card"),
            HasSubstr("East has resigned. The Royalists win."), HasSubstr("for the Royalists and"),
            Not(HasSubstr("Red")), Not(HasSubstr("Black"))));
}

TEST(ShortNames, KeepWhatTellsAFormationApart) {
  EXPECT_THAT(
      short_names(Strings{"2nd Division", "Army of the Rhine", "III Corps", "Zieten's Corps",
                          "Imperial Guard", "Netherlands Corps", "Royal Army", "Guard Cavalry"}),
      ElementsAre("2nd Div", "Rhine", "III Corps", "Zieten", "Guard Imp", "Netherla.", "Royal",
                  "Guard Cav"));
}

TEST(ShortNames, FitACounterAndDiffer) {
  Strings names{"Königlich Sächsisches Korps", "東京第一師団歩兵第三連隊", "of the of the of"};
  for (int copy = 0; copy < 120; ++copy) {
    names.push_back(fmt::format("Grenadiers {} Reserve", copy));
  }
  const Strings shortened = short_names(names);
  EXPECT_EQ(std::set(shortened.begin(), shortened.end()).size(), names.size());
  for (const std::string& name : shortened) {
    EXPECT_TRUE(is_utf8(name) && !name.empty() && character_count(name) <= kShortNameCharacters)
        << name;
  }
}

TEST(Arms, TheMainOneHasTheMostSp) {
  Repeated<wire::Unit> units;
  const auto main_after = [&units](const char* type, int sp) {
    wire::Unit& unit = *units.Add();
    unit.set_type(type);
    unit.set_sp(sp);
    return keyword(main_arm(units));
  };
  EXPECT_EQ(main_after("burgundians", 1), "infantry");
  EXPECT_EQ(main_after("light dragoons", 2), "cavalry");
  EXPECT_EQ(main_after("horse artillery", 3), "artillery");
  EXPECT_EQ(main_after("cavalry", 2), "cavalry");
  EXPECT_EQ(main_after("armoured cars", 5), "armour");
}

}  // namespace
}  // namespace vedette::test
