// Whole screens, against golden text.
#include "client/screen/draw/start_frame.h"
#include "client/screen/terminal/palette.h"
#include "common/base/unicode.h"
#include "tests/support/console.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/random_play.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

void expect_golden(const std::string& name, const std::string& screen) {
  EXPECT_EQ(screen, golden(name, screen));
}

/// Plays to Red's King, with Van watching D2, Rear pinned by it, and Black frozen.
std::unique_ptr<World> in_contact() {
  auto world =
      std::make_unique<World>(ScenarioSpec{.red = "Van C2 5 4; Rear C1 3; Jäger A2 2; 近衛兵 A2 6",
                                           .black = "Foe D2 9",
                                           .cards = "JH black-joker KH",
                                           .dice = "4 2 1",
                                           .towns = "Midford D2 black; Ford B3",
                                           .rows = "~*.=.. ...=.. ^..=.."});
  world->red()("move Van D2; move Rear D2");
  world->black()("say Who goes there?");
  return world;
}

TEST(Screens, StartScreen) {
  screen::StartScreen start;
  start.menu.items = {{"Play solo", "Against the bot"}, {"Tutorial", "Learn the game"}};
  start.problem = "That code is mistyped.";
  expect_golden("start", screen::draw_start(start, {80, 24}).text());
}

TEST(Screens, Deployment) {
  World world{founding_of(source_file("server/scenarios/frontier.toml")), 1};
  expect_golden("deployment", Console{world.red()}.press("2<Up>").text());
}

TEST(Screens, APickedFormationWithItsSteps) {
  const auto world = in_contact();
  expect_golden("steps", Console{world->red()}.press("1").text());
  expect_golden("steps-large", Console{world->red(), {160, 50}}.press("1").text());
}

TEST(Screens, TheUmpiresTruth) {
  const auto world = one_battle();
  world->red()("result 1 winner red; result 1 send");
  world->black()("dispute 1 It was a draw");
  world->black().disconnect();
  expect_golden("umpire", Console{world->umpire()}.text());
  expect_golden("umpire-large", Console{world->umpire(), {160, 50}}.text());
}

TEST(Screens, TheResultForm) {
  const auto world = one_battle();
  expect_golden("result-form",
                Console{world->red()}.press("b<Right><Down><Left><Down><Down><Down>0").text());
}

TEST(Screens, ABattleSettledByDice) {
  World world{founding_of(source_file("server/scenarios/drill.toml"),
                          source_file("tests/fixtures/drill-chance.toml")),
              1};
  world.black()("ready");
  expect_golden("dice", Console{world.red()}.press("d1ff1fyb").text());
}

TEST(Screens, TheEndWithTheFogLifted) {
  const auto world = in_contact();
  world->black()("resign");
  expect_golden("end", Console{world->red()}.text());
}

TEST(Screens, ALargeMapScrollsWithTheCursor) {
  World world{{.black = "Foe Z2 4", .cards = "2S", .rows = repeat(repeat(".", 26) + " ", 30)}};
  Console console{world.red()};
  expect_golden("scrolled", console.press(repeat("<Right>", 14) + repeat("<Down>", 12)).text());
}

TEST(Screens, WhatIsNewIsMarkedAndBlocksNoKey) {
  World world{{.cards = "2S 2H 3S"}};
  const std::size_t seen = world.red().state().log.size();
  world.black()("say your move; end");
  Console console{world.red(), {80, 24}, seen};
  EXPECT_THAT(console.text(),
              AllOf(HasSubstr("▌2 new since you left"), HasSubstr("\n Card 1: Two of Spades"),
                    HasSubstr("\n▌Black says: your move\n▌Card 2")));
  EXPECT_THAT(console.press("1f").text(), Not(HasSubstr("▌")));
  EXPECT_EQ(world.red().army(), "Van C2 4");
}

TEST(Screens, EveryCharacterHasAnAsciiFormOfItsWidth) {
  const auto world = in_contact();
  for (const char* keys : {"1", "?", "?<End>", "1f"}) {
    Console console{world->red()};
    const screen::Canvas& canvas = console.press(keys).canvas();
    for (int y = 0; y < 24; ++y) {
      std::string ascii;
      for (int x = 0; x < 80; ++x) {
        const std::u32string& cell = canvas.at({x, y}).text;
        ascii += screen::ascii_for(cell);
        const bool is_ours = !cell.empty() && cell != U"?" && display_width(cell.front()) == 1;
        EXPECT_TRUE(!is_ours || screen::ascii_for(cell) != "?") << encode(cell);
      }
      EXPECT_EQ(ascii.size(), 80U);
      EXPECT_EQ(character_count(ascii), 80);
    }
  }
}

TEST(Screens, AnySizeCanBeDrawnWithAnythingOpen) {
  const auto world = one_battle();
  for (const char* keys : {"1", "?", "b", "bg", "m", "m<Up><Enter>", ":move <Tab>", "h"}) {
    for (Peer* peer : {&world->red(), &world->umpire()}) {
      Console console{*peer};
      console.press(keys);
      for (const int width : {0, 1, 2, 49, 50, 51, 79, 111, 300}) {
        for (const int height : {0, 1, 2, 15, 16, 17, 41}) {
          console.resize({width, height});
          const Strings lines = split(console.text(), '\n');
          ASSERT_EQ(std::ssize(lines), height);
          for (const std::string& line : lines) {
            ASSERT_LE(display_width(line), width);
          }
        }
      }
    }
  }
}

TEST(Screens, RandomKeysAndClicksBreakNothing) {
  const Strings keys = split(
      "1 2 3 w e r s f x c v d y y y n b g u l p h a m i t 0 : ? <Enter> <Enter> <Esc> <Esc> <Tab> "
      "<Up> <Down> <Left> <Right> <PgUp> <End> <Back>",
      ' ');
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    const auto world = one_battle();
    RandomPlayer random{seed};
    std::array consoles{Console{world->red()}, Console{world->black()}, Console{world->umpire()},
                        Console{world->add_seat("spectator", "Gallery")}};
    for (int turn = 0; turn < 1500; ++turn) {
      Console& console = consoles.at(static_cast<std::size_t>(random.below(4)));
      const std::string& key =
          keys.at(static_cast<std::size_t>(random.below(static_cast<int>(keys.size()))));
      // On a battle's page "p" would save a file.
      if (key != "p" ||
          !std::holds_alternative<screen::BattlePage>(console.controller().session().ui().page)) {
        console.press(key);
      }
      if (const int x = random.below(80); random.one_in(5)) {
        console.controller().click({x, random.below(23)});
      }
      if (random.one_in(100)) {
        for (const std::string& ruling : split(random.ruling(world->umpire()), ';')) {
          world->umpire().attempt(ruling);
        }
      }
    }
    EXPECT_THAT(world->server_log(), IsEmpty());
  }
}

TEST(Screens, ATerminalOfDirectColourGetsTheSameColoursAsRedGreenAndBlue) {
  const screen::Style red{.foreground = screen::Foreground::kRed};
  ASSERT_EQ(screen::terminal_style(red, 256).foreground, 167);
  EXPECT_EQ(screen::terminal_style(red, 1 << 24).foreground, 0xD75F5F);
  EXPECT_EQ(screen::terminal_style(red, 1 << 24).background, -1);
}

}  // namespace
}  // namespace vedette::test
