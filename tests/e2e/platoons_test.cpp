// Whole platoon campaigns, with real processes.
#include <algorithm>
#include <map>
#include <memory>
#include <string>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/platform/files.h"
#include "tests/support/process.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

using Players = std::map<std::string, std::unique_ptr<Process>>;

/// Joins the platoons that the umpire's view lists on that side.
Players join_platoons(Club& club, const Json& view, const Json& side) {
  Players players;
  for (const Json& platoon : view["platoons"]) {
    if (platoon["side"] == side) {
      players[platoon["name"]] = club.join(platoon["name"]);
    }
  }
  return players;
}

void make_choices(const std::string& name, Process& player) {
  const Json view = player("view");
  for (const Json& platoon : view["platoons"]) {
    if (platoon["name"] != name || platoon["owed"].empty() || view["phase"] == "finished") {
      continue;
    }
    if (platoon["owed"][0]["kind"] == "reward") {
      player(fmt::format("reward {} roll", name));
      continue;
    }
    const auto veteran =
        std::find_if(platoon["sections"].begin(), platoon["sections"].end(),
                     [](const Json& section) { return section["class"] == "veteran"; });
    player(fmt::format("demote {} {}", name, (*veteran)["name"].get<std::string>()));
  }
}

/// The first platoon wins, and captures the first piece of kit that the last one fields.
std::string report_of(const Json& battle) {
  const std::string winner = battle["lineups"].front()["platoon"];
  const Json& loser = battle["lineups"].back();
  std::string commands = fmt::format("result {} winner {};", battle["number"].get<int>(), winner);
  if (const auto kit = std::find_if(
          loser["items"].begin(), loser["items"].end(),
          [](const Json& item) { return item["class"].is_null() && item["kind"] != "specialist"; });
      kit != loser["items"].end()) {
    commands += fmt::format("result {} captured {} {} {};", battle["number"].get<int>(), winner,
                            loser["platoon"].get<std::string>(), (*kit)["name"].dump());
  }
  return commands + fmt::format("result {} send", battle["number"].get<int>());
}

TEST(RealPlatoons, EightPlayersPlayALadderSeason) {
  Club club;
  club.found({"ladder"});
  club.serve();
  const auto umpire = club.join("umpire");
  const Players players = join_platoons(club, (*umpire)("view"), nullptr);
  ASSERT_EQ(players.size(), 8U);
  for (const auto& [name, player] : players) {
    (*player)("ready");
  }
  for (int round = 1; round <= 7; ++round) {
    const Json view = (*umpire)("round");
    ASSERT_EQ(view["battles"].size(), 4U);
    if (round == 4) {
      club.kill_server();
      club.serve();
    }
    for (const Json& battle : view["battles"]) {
      (*players.at(battle["lineups"][0]["platoon"]))(report_of(battle));
      (*players.at(battle["lineups"][1]["platoon"]))(
          fmt::format("wait; confirm {}", battle["number"].get<int>()));
    }
    for (const auto& [name, player] : players) {
      make_choices(name, *player);
    }
  }
  const Json last = (*players.at("Gorton"))("wait");
  EXPECT_EQ(last["phase"], "finished");
  EXPECT_EQ(last["winner"], "Ashby");
  EXPECT_EQ(last["standings"][0]["points"], 21);
  EXPECT_EQ(last["standings"][7]["sackings"], 1);
  EXPECT_THAT(club.run({"vedette-server", "history"}).out, HasSubstr("Ashby tops the ladder"));
  players.at("Ashby")->ask("muster Ashby muster.html");
  EXPECT_THAT(read_file(club.home().path() / "muster.html"), HasSubstr("Muster of Ashby"));
}

/// Every die shows a 3.
void answer_questions(const std::string& name, Process& player) {
  for (Json view = player("view");;) {
    const Json question =
        (*std::find_if(view["platoons"].begin(), view["platoons"].end(),
                       [&](const Json& one) { return one["name"] == name; }))["question"];
    if (question.is_null()) {
      return;
    }
    view = player(
        question["kind"] == "dice"
            ? "roll " + name + repeat(" 3", question["dice"])
            : fmt::format("choose {} {}", name, question["kind"] == "name" ? "Mascot" : "1"));
  }
}

/// Gives the umpire's last view.
Json play_two_rounds(Process& umpire, const Players& players) {
  const auto settle = [&] {
    for (int pass = 0; pass < 2; ++pass) {
      for (const auto& [name, player] : players) {
        answer_questions(name, *player);
      }
    }
  };
  for (int round = 1; round <= 2; ++round) {
    umpire("round");
    settle();
    const Json view = umpire("view");
    for (const Json& battle : view["battles"]) {
      umpire(report_of(battle));
      const std::string winner = battle["lineups"][0]["platoon"];
      (*players.at(winner))(fmt::format("reward {} roll", winner));
    }
    settle();
  }
  return umpire("view");
}

TEST(RealPlatoons, TwoSeasonsArePlayedOnOneSetOfSlips) {
  Club club;
  std::string scenario =
      "format = 1\nname = 'Winter 2026'\nmode = 'ladder'\n[rules]\nrounds = 2\ndice = 'players'\n";
  for (const char* name : {"Ash", "Elm", "Oak", "Yew"}) {
    scenario += fmt::format("[[platoons]]\nname = '{}'\nfaction = 'Travelling Fair'\n", name);
  }
  club.found({club.home().write("winter.toml", scenario)});
  club.serve();
  auto umpire = club.join("umpire");
  Players players = join_platoons(club, (*umpire)("view"), nullptr);
  const Json first = play_two_rounds(*umpire, players);
  ASSERT_EQ(first["phase"], "finished");
  EXPECT_THAT(club.run({"vedette", "audit", club.code("Ash"), "--server", club.address()}).out,
              AllOf(HasSubstr("Entered by hand"), HasSubstr("The audit is passed")));

  const ProcessResult continued = club.run({"vedette-server", "new", "--continue", "winter 2026"});
  ASSERT_THAT(continued.out, HasSubstr("\"Winter 2027\" is ready")) << continued.error;
  club.kill_server();
  club.serve();
  const auto move_on = [&club](const std::string& seat, std::unique_ptr<Process>& process) {
    EXPECT_EQ((*process)("view")["next_season"], "Winter 2027");
    club.code(seat) = process->ask("next-season")["meta"]["code"];
    process = club.join(seat);
  };
  move_on("umpire", umpire);
  for (const char* name : {"Ash", "Elm", "Oak", "Yew"}) {
    move_on(name, players.at(name));
  }
  EXPECT_EQ((*umpire)("view")["platoons"], first["platoons"]);
  const Json second = play_two_rounds(*umpire, players);
  EXPECT_EQ(second["phase"], "finished");
  EXPECT_EQ(second["standings"][0]["played"], 2);
  EXPECT_EQ(club.run({"vedette-server", "verify"}).status, 0);
}

TEST(RealPlatoons, TheListOfCodesSaysWhichSideEachIsOn) {
  const std::string list = Club{}.run({"vedette-server", "new", "county", "--side-seats"}).out;
  EXPECT_THAT(list, testing::ContainsRegex("Red[^\n]*:\n  red [^\n]*\n  Ashby "));
  EXPECT_THAT(list,
              testing::ContainsRegex(
                  "Black[^\n]*:\n  black [^\n]*\n(  [^\n]*\n){4}On neither side:\n  umpire "));
}

TEST(RealPlatoons, FourPlayersFightTheBotThroughACounty) {
  Club club;
  // Every meeting becomes a battle, so that no run of dice can avoid one.
  std::string county = source_file("server/scenarios/county.toml") + "[rules.reconnaissance]\n";
  for (int roll = 1; roll <= 6; ++roll) {
    county += fmt::format("{} = 'committed'\n", roll);
  }
  club.found({club.home().write("county.toml", county)});
  club.serve();
  const auto umpire = club.join("umpire");
  const Players players = join_platoons(club, (*umpire)("view"), "red");
  // The other levels leave a garrison alone once they lead.
  Strings bot_command = club.join_command("black");
  append(bot_command, {"--bot", "--level", "easy"});
  const auto bot = club.start(bot_command);
  const auto side = club.join("red");
  Process& leader = *players.at("Ashby");
  leader.ask("place Ashby Wendminster");  // It is refused if the capital is already full.
  leader("ready");
  for (Json view = (*side)("wait"); view["phase"] != "finished"; view = (*side)("wait")) {
    ASSERT_EQ(view["platoons"].size(), 4U);
    for (const auto& [name, player] : players) {
      make_choices(name, *player);
    }
    for (const Json& battle : view["battles"]) {
      if (battle["awaits_result"] == true &&
          (!battle.contains("offer") || battle["offer"]["side"] != "red")) {
        leader(report_of(battle));
      }
    }
    // Red keeps to its towns, and the bot comes to it.
    if (view["points"] > 0) {
      leader.ask("end");
    }
  }
  const Json last = leader("view");
  EXPECT_GT(last["battles_fought"], 0);
  EXPECT_EQ(last["platoons"].size(), 8U);
  EXPECT_EQ(bot->finish().status, 0);
}

}  // namespace

}  // namespace vedette::test
