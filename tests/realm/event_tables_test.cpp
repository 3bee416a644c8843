// Event tables, throws and tags, each with exact figures (realm rules 6 to 12).

#include "tests/support/audits.h"
#include "tests/support/realm_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

TEST(EventTables, WeatherGoesBySeasonAndLastsOneTurn) {
  World world{{.cards = kRedCards,
               .dice = "6 1",
               .rows = "...... ..*... ......",
               .more = "[calendar];start = 'November 1805';months_per_turn = 1;cards_per_turn = "
                       "1;[tables.Weather];when = 'turn';seasons = ['winter'];dice = 'd6';"
                       "entries = [{ roll = '1-5', text = 'Clear' }, { roll = 6, text = 'Snow', "
                       "card_points = -1, step_cost = { woods = 1 } }]"}};
  Peer& red = world.red();
  const int kings = red.points();
  EXPECT_EQ(world.scripted_dice_used(), 0);
  red("end");
  EXPECT_THAT(world.black().news(), HasSubstr("Snow."));
  const int in_snow = red.points();
  red("move Van C2");
  EXPECT_EQ(std::tuple(kings, in_snow, red.army()), std::tuple(5, 2, "Van B2 4"));
  red("move Van C2");
  EXPECT_EQ(std::tuple(red.card(), red.points(), red.army()), std::tuple(3, 2, "Van C2 4"));
  red("move Van C1; move Van C2");
  EXPECT_EQ(std::pair(red.card(), red.army()), std::pair(4, std::string{"Van C2 4"}));
}

TEST(EventTables, APublicRollForACaptureTellsEveryoneWhoseTheTownIs) {
  World world{{.cards = kRedCards,
               .rules = "town_news = 'none'",
               .towns = "Mill C2 black",
               .more = with_gold("") +
                       sure_table("when = 'capture';public = true", "resources = { Gold = 1 }")}};
  world.red()("move Van C2");
  EXPECT_EQ(world.black().owner("C2"), "red");
}

TEST(Throws, AModifierThatStandsApartIsNotTakenForTheReason) {
  World world{{.cards = kRedCards}};
  EXPECT_THAT(world.red().refused("throw 2d6 - 1 morale").message(), HasSubstr("no spaces"));
}

TEST(EventTables, AFamineFallsOnOneSideInSecret) {
  World world{{.red = "Van B2 5 3; Rear A1 4",
               .cards = kRedCards,
               .dice = "1 2 6 5 4",
               .towns = "Farm F1 black tags=['Farm']; Barn F3 black tags=['Farm']",
               .more = with_gold(
                   "start = 0;[tables.Harvest];when = 'turn';for = 'side';dice = '2d6';entries = "
                   "[{ roll = '2-4', text = 'Famine', sp = -1 }, { roll = '5-10', text = 'Fair' },"
                   "{ roll = '11-12', text = 'Plenty', resources = { Gold = 'd6' }, target = 'each "
                   "town', tagged = 'Farm' }]")}};
  EXPECT_EQ(world.red().army(), "Van B2 4 3; Rear A1 3");
  EXPECT_EQ(gold_of(world.black()), 8);
  EXPECT_THAT(world.black().news(), AllOf(HasSubstr("Plenty"), Not(HasSubstr("Famine"))));
}

TEST(EventTables, TheirDiceAndThrowsPassTheAudit) {
  World world{{.more = with_gold("start = 0") +
                       sure_table("when = 'turn';for = 'side'", "resources = { Gold = '2d6' }")}};
  world.red()("throw 2d6 forage; throw secret d20 spies");
  world.black()("throw d66 omens");
  world.umpire()("roll-table Omen; finish");
  expect_audit_passes(world.black());
}

TEST(EventTables, TakingATownCanBringOnAFormation) {
  World world{{.cards = kRedCards,
               .towns = "Ford C2; Dock D1 tags=['Port']",
               .more = sure_table("when = 'capture';town_tag = 'Port'",
                                  "bring_on = { name = 'Sailors', units = [{ name = 'Crew', type = "
                                  "'infantry', sp = 2 }] }")}};
  world.red()("move Van C2");
  EXPECT_EQ(world.red().army(), "Van C2 4");
  world.red()("move Van D1");
  EXPECT_EQ(world.red().army(), "Van D1 4; Sailors D1 2");
}

TEST(EventTables, AJokerCanFreezeItsSide) {
  World world{{.cards = "red-joker KH QH JH",
               .dice = "4 1",
               .more = sure_table("when = 'joker'", "freeze = 2")}};
  EXPECT_EQ(world.red().card(), 4);
  EXPECT_THAT(world.red().news(), HasSubstr("frozen for the next 2 cards"));
}

TEST(EventTables, AChoiceComesBeforeTheSidesNextCardAndIsMadeOnce) {
  World world{
      {.cards = kRedCards,
       .more = with_gold("start = 2") +
               sure_table("when = 'umpire';for = 'side'",
                          "choose = [{ text = 'Bribe', resources = { Gold = -3 } }, { text = "
                          "'Pay', resources = { Gold = -2 } }, { text = 'Refuse', sp = -1 }]")}};
  Peer& red = world.red();
  world.umpire()("roll-table Omen red");
  red("end");
  EXPECT_THAT(red.refused("move Van C2").message(), HasSubstr("choice"));
  EXPECT_EQ(red.refused("decide 1 1").code(), Refusal::CANNOT_AFFORD);
  const wire::Request late = red.request_for("decide 1 3");
  red("decide 1 2; move Van C2");
  EXPECT_TRUE(red.send(late).value().has_refusal());
  EXPECT_EQ(std::pair(gold_of(red), red.army()), std::pair(0, std::string{"Van C2 4"}));
}

TEST(Throws, AreOpenUnlessTheSideAsks) {
  World world{{.cards = kRedCards, .dice = "3 4 6"}};
  world.red()("throw 2d6+1 forage; throw secret d6 spies");
  EXPECT_THAT(world.black().news(),
              AllOf(HasSubstr("forage"), HasSubstr("8"), Not(HasSubstr("spies"))));
  EXPECT_THAT(world.umpire().news(), HasSubstr("spies"));
  EXPECT_THAT(world.red().refused("throw 99d6 many").message(), HasSubstr("is not dice"));
}

TEST(Tags, AreGivenByTablesThatPickByThemAndAreSeenWithTheTroops) {
  World world{{.red = "Van B2 4 tags=['Royal']; Rear A1 4",
               .black = "Foe C2 4",
               .cards = "KS",
               .dice = "1 6",
               .more = sure_table("when = 'umpire';for = 'side'",
                                  "give_tag = 'Veteran', tagged = 'royal'")}};
  world.umpire()("roll-table Omen red");
  EXPECT_THAT(world.red().view().army().formations(0).tags(), ElementsAre("Royal", "Veteran"));
  EXPECT_THAT(world.red().view().army().formations(1).tags(), IsEmpty());
  world.umpire()("tag-unit red Van U1 add Brave why; tag red Van remove Royal why");
  EXPECT_THAT(world.black().news(), AllOf(Not(HasSubstr("Veteran")), Not(HasSubstr("Brave"))));
  world.black()("move Foe B2");
  EXPECT_THAT(world.black().news(),
              AllOf(HasSubstr("Veteran"), HasSubstr("Brave"), Not(HasSubstr("Royal"))));
}

}  // namespace
}  // namespace vedette::test
