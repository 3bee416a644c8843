// What the host's commands print, remember and keep to themselves.
#include <filesystem>
#include <string>

#include <gmock/gmock.h>

#include "common/base/clock.h"
#include "common/platform/files.h"
#include "tests/support/process.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// Runs a command of the server with --slips, and gives what it printed and then the slips.
std::string slips_from(const Club& club, Strings command) {
  command.insert(command.begin(), "vedette-server");
  append(command, {"--slips", "slips.html"});
  const ProcessResult finished = club.run(command);
  const std::filesystem::path file = club.home().path() / "slips.html";
  const std::string slips = read_file(file);
  std::filesystem::remove(file);
  return finished.out + slips;
}

TEST(SideSeats, AreShownOnlyWhenNeededOrAskedFor) {
  const Club club;
  const auto has_red = AllOf(HasSubstr("\n  red "), HasSubstr("<h2>Red "));
  for (const char* scenario : {"empires", "hundred-days", "county"}) {
    EXPECT_THAT(
        slips_from(club, {"new", scenario}),
        AllOf(Not(HasSubstr("\n  red ")), Not(HasSubstr("\n  black ")), Not(HasSubstr("<h2>Red ")),
              Not(HasSubstr("<h2>Black ")), HasSubstr("<h2>Umpire "), HasSubstr("reissue red")))
        << scenario;
  }
  EXPECT_THAT(slips_from(club, {"new", "empires", "--side-seats"}), has_red);
  EXPECT_THAT(slips_from(club, {"reissue", "red", "--campaign", "Empires"}), has_red);
  EXPECT_THAT(slips_from(club, {"new", "empires", "--json"}),
              AllOf(HasSubstr(R"("red":)"), Not(HasSubstr("<h2>Red "))));

  const std::string one_left_over = scenario_text(
      {.red = "Van A1 4 command='Ney'; Rear A2 4", .black = "Foe F3 4 command='Blucher'"});
  EXPECT_THAT(slips_from(club, {"new", club.home().write("ours.toml", one_left_over)}),
              AllOf(has_red, Not(HasSubstr("<h2>Black "))));
}

TEST(Link, IsRememberedUntilItIsGivenAsAuto) {
  Club club;
  club.found({"drill", "--link", "https://club.example/"});
  club.serve({"--web", "127.0.0.1:0"});
  club.server().read_until("Serving");
  EXPECT_THAT(slips_from(club, {"reissue", "red"}), HasSubstr("https://club.example/#"));
  club.stop_server();
  club.serve({"--web", "127.0.0.1:0", "--link", "https://moved.example/"});
  club.server().read_until("Serving");
  EXPECT_THAT(slips_from(club, {"add-umpire", "Second"}), HasSubstr("https://moved.example/#"));
  slips_from(club, {"reissue", "red", "--link", "auto"});
  EXPECT_THAT(slips_from(club, {"reissue", "red"}), HasSubstr("http://127.0.0.1:"));
}

TEST(HostsKey, IsKeptOutOfPipesAndFiles) {
  const std::string serve =
      R"(exec vedette-server serve --listen 127.0.0.1:0 --web 127.0.0.1:0 --host-port 0)";
  for (const std::string& script : {serve, ": >log; tail -f --pid=$$ log & " + serve + " >>log"}) {
    const Club club;
    EXPECT_THAT(club.run({"vedette-server", "host-page"}).error, HasSubstr("has not been served"));
    const auto server = club.start({"sh", "-c", script});
    const std::string log = server->read_until("There is no campaign");
    const std::string key = read_file(club.data() / "web/host-key");
    EXPECT_THAT(log, AllOf(Not(HasSubstr(key)), HasSubstr("host-page")));
    EXPECT_THAT(club.run({"vedette-server", "host-page"}).out,
                AllOf(StartsWith("http://127.0.0.1:"), EndsWith("/#" + key + "\n")));
  }
}

TEST(Downtime, IsRecordedInTheFolderAndAddedToTheDeadline) {
  Club club;
  club.found({"frontier", "--pace", "orders", "--deadline", "48h"});
  club.serve();
  (*club.join("umpire"))("start");
  // The server notes that it is running within a second of there being a deadline.
  const auto note = club.start({"tail", "-F", (club.data() / "last-running").string()});
  const std::int64_t noted = std::stoll(note->read_line());
  EXPECT_LE(noted, to_seconds(now()));
  club.stop_server();

  // It is as if the clock had been an hour fast when the server stopped.
  write_private_file(club.data() / "last-running",
                     std::to_string(to_seconds(now() + std::chrono::hours{1})));
  club.serve();
  EXPECT_THAT(club.join("red")->ask("log").dump(), HasSubstr("so the deadline moves"));
}

}  // namespace
}  // namespace vedette::test
