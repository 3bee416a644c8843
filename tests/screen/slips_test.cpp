// No slip of a key tells the enemy anything, or moves anything.
#include <set>

#include <gmock/gmock.h>

#include "common/platform/files.h"
#include "tests/support/console.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/process.h"
#include "tests/support/random_play.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

std::string kind_of_screen(const screen::UiState& ui) {
  constexpr std::array kPages{"map", "pager", "menu", "form", "battle"};
  if (ui.prompt) {
    return ui.prompt->listener ? "talk" : "command line";
  }
  if (ui.question) {
    return "question";
  }
  if (ui.page.index() != 0) {
    return kPages.at(ui.page.index());
  }
  if (ui.other_view) {
    return ui.other_view->report ? "replay" : "live view";
  }
  return ui.selected ? "steps" : "map";
}

/// Wanders at random, and types a line wherever it is. Returns the kinds of screen that it typed
/// on.
std::set<std::string> type_on_every_screen(World& world, Peer& peer) {
  const Strings named{"<Enter>", "<Esc>", "<Tab>", "<Up>", "<Down>", "<Right>"};
  Strings keys = split("1 2 ? a b c d f g h i l m p r s t u x z :", ' ');
  append(keys, named);
  RandomPlayer random{1};
  std::set<std::string> kinds;
  for (int trial = 0; trial < 50; ++trial) {
    Console console{peer};
    const screen::UiState& ui = console.controller().session().ui();
    std::string pressed;
    for (int count = 1 + random.below(4); count > 0; --count) {
      // Straight after a letter that went into a line, a colon belongs to that line.
      const Strings& choices =
          ui.prompt || std::holds_alternative<screen::FormDialog>(ui.page) ? named : keys;
      const std::string& key =
          choices.at(static_cast<std::size_t>(random.below(static_cast<int>(choices.size()))));
      console.press(key);
      pressed += key;
    }
    kinds.insert(kind_of_screen(ui));
    const std::size_t records = world.storage().stored().size();
    peer.news();
    console.press(":rules<Enter>:view<Enter>:log<Enter>:say 2 days' rest: ford first<Enter>");
    EXPECT_EQ(world.storage().stored().size(), records + 1) << pressed;
    EXPECT_THAT(peer.news(), testing::EndsWith(": 2 days' rest: ford first\n")) << pressed;
  }
  return kinds;
}

TEST(Slips, OnEveryScreenATypedLineHasItsCommandsEffectAndNoOther) {
  // A random key may save a sheet.
  const WorkingFolder folder;
  std::set<std::string> kinds;
  for (const char* seat : {"red", "umpire"}) {
    const ScenarioSpec spec{.red = "Van B2 4; Rear A1 4", .cards = "KH AH KD AD QH QD"};
    World marching{spec};
    kinds.merge(type_on_every_screen(marching, marching.seat(seat)));
    World deploying{{.rules = "deployment = 'secret'", .start = false}};
    kinds.merge(type_on_every_screen(deploying, deploying.seat(seat)));
    const auto fighting = one_battle();
    kinds.merge(type_on_every_screen(*fighting, fighting->seat(seat)));
  }
  for (const char* seat : {"Alpha", "umpire"}) {
    const auto ladder = drill_ladder("Alpha Bravo");
    ladder->umpire()("round");
    kinds.merge(type_on_every_screen(*ladder, ladder->seat(seat)));
  }
  EXPECT_THAT(kinds, ElementsAre("battle", "command line", "form", "live view", "map", "menu",
                                 "pager", "question", "replay", "steps", "talk"));
}

TEST(Slips, ALineTypedOverAPanelReachesNoEnemyAndMovesNothing) {
  World world{{.red = "Van B2 4; Rear A1 4", .cards = "KH"}};
  world.black().news();
  Console console{world.red()};
  console.press(":forces<Enter>:tell side we go north<Enter>2:forces<Enter>:view<Enter>");
  EXPECT_EQ(world.black().news(), "");
  EXPECT_THAT(world.red().news(), HasSubstr("we go north"));
  EXPECT_EQ(world.red().army(), "Van B2 4; Rear A1 4");
}

TEST(Slips, PastedTextIsNeverKeysAndIsNotSentByItself) {
  World world{{.cards = "KH 2S"}};
  const std::size_t records = world.storage().stored().size();
  for (const char* keys : {"", "1", "?", "d", "t", ":"}) {
    Console console{world.red()};
    console.press(keys).controller().paste("1ff\ndy\r\nt hello\n");
    EXPECT_THAT(console.words(), HasSubstr("1ff dy t hello")) << keys;
    EXPECT_EQ(world.storage().stored().size(), records) << keys;
  }
  Console console{world.red()};
  console.controller().paste(":move Van C2\n");
  console.press("<Enter>");
  EXPECT_EQ(world.red().army(), "Van C2 4");
}

TEST(Slips, TheTalkBoxStartsOnTheOwnSideAndSaysWhoWillHear) {
  World world{{.cards = "KH"}};
  world.black().news();
  Console console{world.red()};
  EXPECT_THAT(console.press("t").words(),
              AllOf(HasSubstr("Red and any umpire will read this"), HasSubstr("Tab changes who."),
                    HasSubstr("To Red only:")));
  console.press("plan: north<Enter>");
  EXPECT_THAT(world.red().news(), HasSubstr("plan: north"));
  EXPECT_EQ(world.black().news(), "");

  EXPECT_THAT(console.press("t<Tab>").words(),
              AllOf(HasSubstr("Everyone will read this, Black too."), HasSubstr("To both sides:")));
  console.press("good luck<Enter>");
  EXPECT_THAT(world.black().news(), HasSubstr("good luck"));
  EXPECT_THAT(console.press("t").words(), HasSubstr("To Red only:"));

  EXPECT_THAT(Console{world.umpire()}.press("aat").words(), HasSubstr("To Black only:"));
  EXPECT_THAT(Console{drill_ladder("Alpha Bravo")->seat("Alpha")}.press("t").words(),
              HasSubstr("To everyone:"));
}

TEST(Slips, WhatTheUmpireShowsOrSavesFollowsTheViewOnShow) {
  World world{{.red = "Lancers B2 4", .black = "Uhlans E2 4", .cards = "KH"}};
  world.red()("move Lancers C2");
  const TemporaryFolder folder;
  const auto file = [&](const char* name) { return (folder.path() / name).string(); };
  Console console{world.umpire(), {200, 50}};
  EXPECT_THAT(console.press(":chronicle " + file("all.html") + "<Enter>").words(),
              HasSubstr("It holds both sides' secrets."));
  EXPECT_THAT(read_file(file("all.html")), HasSubstr("Lancers"));

  EXPECT_THAT(console.press("aa:chronicle " + file("black.html") + "<Enter>").words(),
              HasSubstr("It holds Black's view"));
  world.black()("chronicle " + file("own.html"));
  EXPECT_EQ(read_file(file("black.html")), read_file(file("own.html")));
  for (const char* query : {":forces<Enter>", ":log<Enter>"}) {
    EXPECT_THAT(console.press(query).words(),
                AllOf(HasSubstr("Uhlans"), Not(HasSubstr("Lancers"))));
  }
}

}  // namespace
}  // namespace vedette::test
