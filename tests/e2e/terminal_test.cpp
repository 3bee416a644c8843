// The real client on a real terminal, in tmux.
#include "common/base/unicode.h"
#include "tests/support/served_scenarios.h"
#include "tests/support/testing.h"
#include "tests/support/tmux.h"

namespace vedette::test {
namespace {

std::string joining(const Club& club, const std::string& seat) {
  return join(club.join_command(seat), " ");
}

TEST(Terminal, APlayerDeploysScoutsAndFightsABattle) {
  Club club;
  found_and_serve(club, {.red = "Van B2 5 3",
                         .black = "Foe E2 4",
                         .cards = "JS 2H 3H 2S",
                         .dice = "4",
                         .rules = "deployment = 'secret'; battles = 'table'"});
  const auto black = club.join("black");
  (*club.join("red"))("place Van A1");
  (*black)("place Foe E2; ready");
  const Tmux tmux{club};
  tmux.enter(joining(club, "red"));
  tmux.await("Deploy your army");
  tmux.press("1 Right Down Enter");
  tmux.await("Van deploys at B2");
  tmux.press("d y");
  tmux.await("Waiting for Black to move");
  tmux.await_value("#{pane_title} #{window_bell_flag}", "Waiting - Test - Vedette 0");

  (*black)("move Foe D2; move Foe C2");
  tmux.await_value("#{pane_title} #{window_bell_flag}", "Your turn - Test - Vedette 1");
  tmux.press("1 f");
  tmux.await("rolls a 4 and finds 4 SP");
  tmux.press("1 f");
  tmux.await("Attack C2 with Van (8 SP)?");
  tmux.press("y");
  tmux.await("Battle 1 waits for its result");
  tmux.press("b Right Down Down Down 1 Enter y");
  tmux.await("Waiting for Black to answer");
  EXPECT_EQ((*black)("wait; confirm 1")["formations"][0]["units"][0]["sp"], 1);
  tmux.press("Escape");
  tmux.await("Van follows up into C2");
}

TEST(Terminal, TheTutorialIsReachedFromTheStartScreenAndTakesKeysTypedAhead) {
  const Club club;
  const Tmux tmux{club};
  tmux.enter("vedette");
  tmux.await("Play solo");
  tmux.press("Enter");
  tmux.await("strength points");
  tmux.await("East is ready");
  tmux.run({"send-keys", "-l", "d1ff"});
  tmux.await("Your scouts rolled a 4");
  tmux.run({"send-keys", "-l", "fy"});
  tmux.await("Dice settled that battle");
}

TEST(Terminal, ThePlatoonTutorialGoesFromDrawingUpToAReward) {
  const Club club;
  const Tmux tmux{club};
  tmux.enter("vedette tutorial platoons");
  tmux.await("Black is ready");
  tmux.press("d");
  tmux.await("to see your roster");
  tmux.press("1 f");
  tmux.await("You have found Crewe");
  tmux.press("f y");
  tmux.await("Black offers dice");
  tmux.press("b Right Down Space Enter y");
  tmux.await("Ashby has a reward to pick");
  tmux.press("Escape");
  tmux.await("A win earns one reward");
  tmux.press("o Enter");
  tmux.await("when lost kit returns");
}

TEST(Terminal, TheStartScreenSurvivesAWrongCodeAndRemembersARightOne) {
  Club club;
  found_and_serve(club, {});
  const Tmux tmux{club};
  tmux.enter("vedette; vedette");
  tmux.await("Play solo");
  tmux.press("Down Down Down Enter");
  tmux.enter(club.code("red").substr(1));
  tmux.enter(club.address());
  tmux.await("That code is mistyped");
  tmux.press("Up Home");
  tmux.enter(club.code("red").substr(0, 1));
  tmux.press("Enter");
  tmux.await("Look over your army");
  tmux.press("q");
  tmux.await("Resume Test");
  tmux.press("Enter");
  tmux.await("Look over your army");
}

TEST(Terminal, ItIsRestoredOnSuspendInterruptAndQuit) {
  Club club;
  found_and_serve(club, {});
  const Tmux tmux{club};
  const std::string modes = "#{alternate_on}#{mouse_any_flag}#{cursor_flag}";
  tmux.enter("stty -g > before");
  for (const char* key : {"C-z", "C-c", "q"}) {
    tmux.enter(std::string_view{key} == "C-c" ? "fg" : joining(club, "red"));
    tmux.await("Look over your army");
    tmux.await_value(modes, "110");
    tmux.press(key);
    tmux.await_value(modes, "001");
    tmux.enter(fmt::format("stty -g | cmp - before && echo same after {}$?", key));
    tmux.await(fmt::format("same after {}0", key));
  }
}

TEST(Terminal, ItSurvivesResizingAndTheServerGoingAway) {
  Club club;
  found_and_serve(club, {.cards = "2H"});
  (*club.join("umpire"))("start");
  const Tmux tmux{club};
  tmux.enter(joining(club, "red"));
  tmux.await("Your move");
  for (const auto& [width, height, text] : {std::tuple{"1", "1", ""},
                                            {"30", "5", "Make the window larger"},
                                            {"200", "60", "Eastleigh"}}) {
    tmux.run({"resize-window", "-x", width, "-y", height});
    tmux.await(text);
  }
  club.kill_server();
  tmux.await("The server is away");
  tmux.press("?");
  tmux.await("The rules in force");
  tmux.press("Escape");
  club.serve();
  tmux.await("Your move");
  // A click, as a terminal reports it, on the force list's first row.
  const Strings lines = split(tmux.await("R1 Van"), '\n');
  const auto row = std::ranges::find_if(lines,
                                        [](const std::string& line) {
                                          return line.find("│ R1 Van") != std::string::npos;
                                        }) -
                   lines.begin() + 1;
  if (club.run({"tput", "-T", "tmux-256color", "kmous"}).out == "\x1b[<") {
    tmux.run({"send-keys", "-l", fmt::format("\x1b[<0;170;{0}M", row)});
  } else {
    tmux.run({"send-keys", "-H", "1b", "5b", "4d", "20", "ca", fmt::format("{:x}", 32 + row)});
  }
  tmux.await("Press a marked letter to move Van");
}

TEST(Terminal, ItWorksWithoutColourOrUtf8) {
  Club club;
  found_and_serve(club, {.red = "Jäger B2 4", .cards = "KH"});
  (*club.join("umpire"))("start");
  const Tmux tmux{club};
  tmux.enter("NO_COLOR=1 LC_ALL=C " + joining(club, "red"));
  const std::string screen = tmux.await("Your move");
  EXPECT_THAT(screen, AllOf(HasSubstr("R1 Jager"), HasSubstr("|  H  |")));
  EXPECT_EQ(character_count(screen), std::ssize(screen));
  EXPECT_THAT(tmux.run({"capture-pane", "-p", "-e"}),
              Not(testing::ContainsRegex("[[;][34][0-8][m;]")));
}

TEST(Terminal, ThePlainConsoleEditsCompletesAndAsks) {
  Club club;
  found_and_serve(club, {.cards = "KH 2S"});
  const auto umpire = club.join("umpire");
  (*umpire)("start");
  const Tmux tmux{club};
  tmux.enter(joining(club, "red") + " --plain");
  tmux.await("red>");
  tmux.press("m o Tab v Tab");
  (*umpire)("announce tea is up");
  tmux.await("tea is up\nred> move Van");
  tmux.enter("c2");
  tmux.await("4 points left");
  tmux.press("Up BSpace 1 Enter");
  tmux.await("moves from C2 to C1");
  tmux.enter("end");
  tmux.await("End the card with 3 points unused?");
  tmux.enter("y");
  tmux.await("Waiting for Black");
}

TEST(Terminal, APasteWaitsOnTheCommandLine) {
  Club club;
  found_and_serve(club, {.cards = "KH 2S"});
  const auto umpire = club.join("umpire");
  (*umpire)("start");
  const Tmux tmux{club};
  tmux.enter(joining(club, "red"));
  tmux.await("Your move");
  tmux.paste("1ff\nthe rest of a letter\n");
  tmux.await(":1ff the rest of a letter");
  EXPECT_EQ((*umpire)("view")["points"], 5);
}

TEST(Terminal, ThePlainConsoleKeepsItsSignalsToItselfHoweverOftenItIsResizedOrSuspended) {
  Club club;
  found_and_serve(club, {});
  club.home().write("launch", fmt::format(R"(sh -c 'echo $$ >pid; exec {} --plain'
echo "the script goes on after $?")",
                                          joining(club, "red")));
  const Tmux tmux{club};
  tmux.enter("stty -g >before; sh launch");
  for (const std::string width : {"70", "60"}) {
    tmux.await("red>");
    tmux.run({"resize-window", "-x", width});
    tmux.press("C-z");
    tmux.enter(fmt::format("stty -g | cmp - before && echo restored at {}$?; fg", width));
    tmux.await(fmt::format("restored at {}0", width));
    tmux.await_value("#{pane_current_command}", "sh");
    tmux.enter("say at " + width);
    tmux.await(fmt::format(": at {}\nred>", width));
  }
  club.run({"sh", "-c", "kill $(cat pid)"});
  tmux.await("the script goes on after 143");
}

}  // namespace
}  // namespace vedette::test
