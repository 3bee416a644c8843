// The programs' commands, output and errors.
#include <csignal>

#include "tests/support/process.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/served_scenarios.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

void expect_failure(const ProcessResult& run, int status, const std::string& cause) {
  EXPECT_EQ(run.status, status) << cause;
  EXPECT_THAT(run.error, HasSubstr(cause));
  EXPECT_EQ(run.out, "");
}

TEST(Programs, WrongUsageIsTwoAndAFailureIsOne) {
  const Club club;
  expect_failure(club.run({"vedette-server"}), 2, "Give a command");
  expect_failure(club.run({"vedette-server", "serv"}), 2, "Did you mean \"serve\"?");
  expect_failure(club.run({"vedette-server", "new"}), 2, "SCENARIO");
  expect_failure(club.run({"vedette", "join", "--plain", "--json"}), 2, "not both");
  expect_failure(club.run({"vedette", "join", "--json"}), 2, "Give the seat's code.");
  expect_failure(
      club.run({"vedette-server", "new", club.home().write("bad.toml", "format = 1\nnmae = 'x'")}),
      1, R"(bad.toml:2: The scenario has an unknown key "nmae". Did you mean "name"?)");
  expect_failure(club.run({"vedette-server", "check",
                           club.home().write("big.toml", repeat("#", 4 * 1024 * 1024 + 1))}),
                 1, "limit of 4 MiB");
  expect_failure(club.run({"vedette-server", "history"}), 1, "There is no campaign");
  EXPECT_EQ(club.run({"vedette-server", "list", "--json"}).out, "{\"campaigns\":[]}\n");
}

TEST(Programs, OutputThatCannotBeWrittenIsAFailureWithItsCause) {
  Club club;
  club.found({"drill"});
  for (const std::string command : {"list", "history", "new frontier"}) {
    expect_failure(club.run({"sh", "-c", "vedette-server " + command + " >/dev/full"}), 1,
                   "Cannot write the output: the disk is full");
  }
}

TEST(Programs, NewNeverOverwritesAndWorksWhileServing) {
  Club club;
  club.found({"drill", "--name", "Spring"});
  club.serve();
  expect_failure(club.run({"vedette-server", "new", "frontier", "--name", "spring"}), 1,
                 "There is already a campaign called \"Spring\"");
  EXPECT_EQ((*club.join("red"))("view")["formations"][0]["name"], "Van");
  club.found({"frontier"});
  EXPECT_EQ((*club.join("red"))("view")["formations"][0]["name"], "Guard");
  EXPECT_EQ(club.run({"vedette-server", "list"}).out,
            "Spring (Drill): deploying\nFrontier (Frontier): deploying\n");
  expect_failure(club.run({"vedette-server", "history"}), 1, "Spring or Frontier");
}

TEST(Programs, ASecondServerOrABusyPortSaysSo) {
  Club club;
  club.serve();
  expect_failure(club.run({"vedette-server", "serve", "--listen", "127.0.0.1:0"}), 1,
                 "Another vedette-server is already running");
  expect_failure(
      club.run({"vedette-server", "serve", "--listen", club.address(), "--data", "other"}), 1,
      "is already in use");
  club.server().signal(SIGTERM);
  EXPECT_EQ(club.server().finish().status, 0);
}

TEST(Programs, AWrongOrMistypedCodeSaysSo) {
  Club club;
  found_and_serve(club, {});
  const auto join_with = [&](const std::string& program, const std::string& code) {
    return club.run({program, "join", code, "--server", club.address(), "--json"});
  };
  expect_failure(join_with("vedette", "00000-00000-00000-00000"), 1, "does not know that code");
  expect_failure(join_with("vedette", "00000-00000-00000-00001"), 1, "mistyped");
  expect_failure(join_with("vedette", club.code("umpire")), 1, "vedette-umpire join");
  expect_failure(join_with("vedette-umpire", club.code("red")), 1, "not an umpire's code");
  club.kill_server();
  expect_failure(join_with("vedette", club.code("red")), 1, "Cannot reach a Vedette server");
}

TEST(Programs, JsonGivesOneLineForEachLineWhateverItHolds) {
  Club club;
  found_and_serve(club, {.cards = "2H"});
  Strings command = club.join_command("red");
  command.emplace_back("--json");
  const ProcessResult run =
      club.run(command, "\n\xff\x1b\nmove Van C2\nsay " + repeat("x", 100'000) + "\nhelp\nready");
  const Strings replies = split(run.out, '\n');
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.error, "");
  EXPECT_THAT(texts_of(replies,
                       [](const std::string& line) {
                         return Json::parse(line).value(Json::json_pointer{"/error/code"}, "ok");
                       }),
              ElementsAre("ok", "unknown_command", "wrong_phase", "over_limit", "ok", "ok"));
  for (const std::string& reply : replies) {
    EXPECT_EQ(Json::parse(reply)["view"]["side"], "red");
  }
}

TEST(Programs, HistoryKeepsToPublicFactsWithoutACode) {
  Club club;
  found_and_serve(club, {.cards = "2H 2S"});
  (*club.join("umpire"))("start; as red move Van C2");
  for (const char* format : {"text", "json", "csv"}) {
    EXPECT_THAT(club.run({"vedette-server", "history", "--format", format}).out,
                AllOf(HasSubstr("Two of Spades"), Not(HasSubstr("Van")), Not(HasSubstr("Foe"))));
    EXPECT_THAT(
        club.run({"vedette-server", "history", "--format", format, "--code", club.code("red")}).out,
        AllOf(HasSubstr("Van moves from B2 to C2"), Not(HasSubstr("Foe"))));
  }
  EXPECT_EQ(Json::parse(club.run({"vedette-server", "history", "--json"}).out)["reports"]
                .back()["card_turned"]["card"],
            "2S");
}

TEST(Programs, ASeatIsRememberedPrivatelyAndShowsWhatItMissed) {
  Club club;
  found_and_serve(club, {.cards = "2H"});
  club.run(club.join_command("black"), "say first\n");
  (*club.join("umpire"))("announce second");
  EXPECT_THAT(club.run({"vedette", "join"}).out,
              HasSubstr("Since you were last here:\nThe umpire announces: second\n"));
  int files = 0;
  for (const char* folder : {".local/state/vedette", ".local/share/vedette"}) {
    for (const auto& file :
         std::filesystem::recursive_directory_iterator{club.home().path() / folder}) {
      using std::filesystem::perms;
      EXPECT_EQ(file.status().permissions() & (perms::group_all | perms::others_all), perms::none)
          << file.path();
      ++files;
    }
  }
  EXPECT_GT(files, 4);
}

// The fixture was written by the first release and must never be regenerated. In it a battle was
// disputed, settled and amended, play was rewound, and Red has one point left of a Queen.
TEST(Programs, ACampaignStoredInFormat1OpensAndPlaysOn) {
  Club club;
  club.home().write(".local/share/vedette/vedette.db", source_file("tests/fixtures/format-1.db"));
  club.code("red") = Json::parse(source_file("tests/fixtures/format-1-codes.json"))["codes"]["red"];
  club.serve();
  const auto red = club.join("red");
  const Json stored = red->ask("view");
  EXPECT_EQ(stored["reports"].size(), 34U);
  EXPECT_EQ(stored["view"]["card"]["name"], "QH");
  EXPECT_EQ(stored["view"]["points"], 1);
  EXPECT_EQ(stored["view"]["formations"][0]["units"][0]["sp"], 3);
  EXPECT_EQ((*red)("move Van E3")["formations"][0]["area"], "E3");
}

}  // namespace
}  // namespace vedette::test
