// A cancelled act leaves no trace on the full screen, and a side's view never shows more.
#include <deque>
#include <stdexcept>

#include <gmock/gmock.h>

#include "tests/support/console.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/powers_world.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

std::string screen_text(screen::ScreenController& controller) {
  return controller.draw({80, 24}, {}).text();
}

TEST(UmpireKeys, AnAmendmentThatIsCancelledLeavesNoDraft) {
  const auto world = one_battle();
  report_game(*world, 1, "winner red");
  Console console{world->umpire()};
  EXPECT_THAT(console.press("b<Right><Down>1").words(), HasSubstr("Not amended yet"));
  EXPECT_THAT(console.press("<Enter>typo").text(), HasSubstr("Reason: typo"));
  console.press("<Enter>n<Esc>");
  EXPECT_THAT(world->umpire().view().truth().drafts(), IsEmpty());
  world->umpire()("result 1 sp red Van U1 1");
  EXPECT_THAT(console.press("b").words(), AllOf(HasSubstr("◀ Red ▶"), HasSubstr("5 of 5")));
  console.press("<Right><Enter>typo<Enter>y");
  EXPECT_EQ(world->red().army(), "Van B2 5 3; Rear A1 9");
}

TEST(BattleKeys, ASideIsShownOnlyTheBattlesThatItIsIn) {
  PowersWorld game{{.gaul = "Warband C2 4 2",
                    .egypt = "Chariots C3 6; Bows G3 2",
                    .cards = "Rome:2 Rome:3 Rome:4",
                    .rules = "battles = 'table';battles_per_halt = 3"}};
  game.umpire("engage Egypt Chariots C2 why; as Rome end; result 1 winner draw; result 1 send");
  game.umpire("as Rome end; engage Rome Legion C2 why");
  Console egypt{game.egypt};
  EXPECT_THAT(egypt.press("b").words(), AllOf(HasSubstr("Battle 1"), Not(HasSubstr("Legion"))));
  Console umpire{game.umpire};
  EXPECT_THAT(umpire.press("aaa").words(), HasSubstr("Egypt's view"));
  EXPECT_THAT(umpire.press("b<Tab>").words(),
              AllOf(HasSubstr("Battle 1"), Not(HasSubstr("Legion"))));
}

TEST(UmpireKeys, ASidesViewIsBlankUntilTheServerAnswers) {
  World world{{.cards = "JH"}};
  std::deque<std::pair<wire::Request, client::CommandInterpreter::OnAnswer>> waiting;
  screen::ScreenController controller{
      world.umpire().state(),
      [&](const auto& request, const auto& on_answer) { waiting.emplace_back(request, on_answer); },
      std::nullopt};
  controller.paste("preview relocate black Foe F1 lost");
  controller.press(screen::key::kEnter);
  controller.press(U'a');
  do {
    EXPECT_THAT(screen_text(controller), AllOf(HasSubstr("Red's view"), Not(HasSubstr("Foe"))));
    waiting.front().second(world.umpire().send(waiting.front().first).value());
    waiting.pop_front();
  } while (!waiting.empty());
  EXPECT_THAT(screen_text(controller), AllOf(HasSubstr("Van"), Not(HasSubstr("Foe"))));
}

TEST(UmpireKeys, ASidesViewOutlastsAReplayAndShowsNoRuling) {
  World world{{.cards = "JH"}};
  Console console{world.umpire()};
  EXPECT_THAT(console.press("ah").words(), HasSubstr("replay of Red's view"));
  EXPECT_THAT(console.press("<Esc>").words(),
              AllOf(HasSubstr("Red's view"), Not(HasSubstr("replay of")), Not(HasSubstr("Foe"))));
  for (const char* keys : {"m", "i", ":as black forces<Enter>", ":finish<Enter>"}) {
    EXPECT_THAT(console.press(keys).words(),
                AllOf(HasSubstr("more than Red knows"), Not(HasSubstr("Foe"))))
        << keys;
  }
  EXPECT_THAT(console.press(":as black view<Enter>").words(), HasSubstr("Black's view"));
}

TEST(Keys, AFormsBlankFieldTakesNothingFromTheNext) {
  World world{{.cards = "2H"}};
  Console console{world.umpire()};
  console.press("m").click("Change SP").press("<Enter><Enter><Enter><Enter>2 guns lost<Enter>");
  EXPECT_THAT(console.words(), HasSubstr("The number of SP is missing."));
}

TEST(Keys, AMessageKeepsItsQuotes) {
  World world{{.cards = "2H"}};
  Console{world.red()}.press("t\"Charge\"<Enter>");
  EXPECT_THAT(world.red().news(), HasSubstr("\"Charge\""));
}

TEST(Keys, AYesDuringAnOutageSendsNothing) {
  World world{{.cards = "KH"}};
  Console console{world.red()};
  console.press(":end<Enter>");
  world.red().disconnect();
  EXPECT_THAT(console.press("y").words(), HasSubstr("nothing was sent"));
}

TEST(Keys, AClickToLookKeepsAWrittenMarch) {
  World world{{.rules = "pace = 'orders'", .towns = "Ford D3"}};
  world.red()("march Van C1 D1");
  Console console{world.red(), {120, 40}};
  EXPECT_THAT(console.press("1").click("Ford").words(), HasSubstr("Van keeps its orders"));
  const auto destination = [&] {
    return world.red().state().board.name(world.red().view().army().formations(0).destination());
  };
  EXPECT_EQ(destination(), "D1");
  console.press("<Enter>");
  EXPECT_EQ(destination(), "D3");
}

TEST(Keys, AFailureIsShownAndTheConsoleGoesOn) {
  World world{{.cards = "KH"}};
  screen::ScreenController controller{
      world.red().state(),
      [](const auto& /*request*/, const auto& /*on_answer*/) { throw std::logic_error{"broken"}; },
      std::nullopt};
  controller.paste("say hello");
  controller.press(screen::key::kEnter);
  EXPECT_THAT(screen_text(controller), AllOf(HasSubstr("shown: broken"), HasSubstr("Van")));
  // A form with no fields cannot be drawn.
  controller.session().ui().notice = {};
  controller.session().ui().page = screen::FormDialog{};
  EXPECT_THAT(screen_text(controller), HasSubstr("A bug in Vedette"));
  controller.press(screen::key::kEscape);
  EXPECT_THAT(screen_text(controller), HasSubstr("Van"));
}

}  // namespace
}  // namespace vedette::test
