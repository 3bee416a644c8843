// Lasting: no key of the JSON that scripts read is removed, renamed or given another type.
#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <thread>

#include "common/map/grid_areas.h"
#include "common/platform/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/process.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

using Schema = std::set<std::string>;

void list_keys(const Json& json, const std::string& path, Schema& schema) {
  schema.insert(fmt::format("{} {}", path, json.type_name()));
  if (json.is_primitive()) {
    return;
  }
  for (const auto& item : json.items()) {
    // A key that is an area is data.
    const bool is_data = parse_area(item.key()).has_value();
    list_keys(item.value(),
              json.is_array() ? path + "[]" : path + "." + (is_data ? "*" : item.key()), schema);
  }
}

void list_output(const ProcessResult& run, const std::string& name, Schema& schema) {
  ASSERT_EQ(run.status, 0) << name << ": " << run.error;
  for (const std::string& line : split(run.out, '\n')) {
    list_keys(Json::parse(line), name, schema);
  }
}

/// Each step is a seat's name and its command.
void list_replies(Club& club, const Strings& steps, Schema& schema) {
  club.serve();
  std::map<std::string, std::unique_ptr<Process>> seats;
  for (const std::string& step : steps) {
    const std::string seat = step.substr(0, step.find(' '));
    std::unique_ptr<Process>& client = seats[seat];
    client = client ? std::move(client) : club.join(seat);
    const Json reply = client->ask(step.substr(seat.size() + 1));
    EXPECT_EQ(reply["ok"], !step.ends_with("nonsense")) << step << reply.value("error", Json{});
    list_keys(reply, "reply", schema);
  }
  // Its time is null until then, and the backup is made in the background.
  Json status;
  for (int tries = 0; tries < 600 && !status["status"]["meta"]["last_backup"].is_object();
       ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds{50});
    status = seats.at("umpire")->ask("status");
  }
  list_keys(status, "reply", schema);
  seats.clear();
  club.stop_server();
  for (const char* command : {"list", "history"}) {
    list_output(club.run({"vedette-server", command, "--json"}), command, schema);
  }
}

void list_campaign(const std::string& scenario, const std::string& script, const Strings& steps,
                   Schema& schema) {
  Club club;
  const std::string file = club.home().write("scenario.toml", scenario);
  list_output(club.run({"vedette-server", "check", "--json", file}), "check", schema);
  club.found({file, "--chance", club.home().write("chance.toml", script)});
  list_replies(club, steps, schema);
  list_output(club.run({"vedette-server", "new", "--json", file, "--name", "Second"}), "new",
              schema);
}

TEST(Lasting, NoKeyOfTheJsonIsRemovedOrChanged) {
  Schema schema;
  const ScenarioSpec spec{.red = "Alpha B2 5 3; Able A1 9",
                          .black = "Bravo C2 4 2; Baker F1 9",
                          .cards = "KH QH 2S 3H 4H",
                          .dice = "6 5 5 5 5 1 1 1 1 1 1 1 1",
                          .rules = "battles = 'table'",
                          .towns = "Ford C2 black"};
  list_campaign(scenario_text(spec), script_text(spec),
                {"umpire status",
                 "red view",
                 "red nonsense",
                 "red ready",
                 "black ready",
                 "red march Able A3",
                 "red move Alpha C2",
                 "red end",
                 "red attack Alpha C2",
                 "red end",
                 "red result 1 winner red",
                 "red result 1 sp black Bravo U1 1",
                 "red result 1 send",
                 "black dispute 1 no",
                 "umpire status",
                 "black dice 1",
                 "red dice 1",
                 "umpire as red view",
                 "umpire preview relocate red Able B1",
                 "umpire disclose black Baker",
                 "umpire rule jokers 0",
                 "umpire seat add spectator Gallery",
                 "red say hello",
                 "red log",
                 "red rolls",
                 "red rules",
                 "red forces",
                 "red chronicle ~/page.html",
                 "umpire finish",
                 "black view"},
                schema);
  list_campaign(drill_ladder_text(typed_platoon("Alpha") + typed_platoon("Bravo")),
                "dice = [" + repeat("3, ", 40) + "]",
                {"umpire start", "Alpha challenge Bravo", "umpire status", "Bravo accept",
                 "Alpha result 1 winner Alpha", "Alpha result 1 captured Alpha Bravo H1",
                 "Alpha result 1 lost Bravo T1", "Alpha result 1 send", "Bravo confirm 1",
                 "Alpha history", "Alpha reward Alpha commander", "umpire round",
                 "umpire preview void 1", "Alpha rolls", "Alpha rules", "umpire finish"},
                schema);
  const Club club;
  list_output(
      club.run({"vedette-server", "simulate", "frontier", "--games", "2", "--seed", "1", "--json"}),
      "simulate", schema);
  expect_only_additions("tests/fixtures/json-schema.txt", schema);
}

}  // namespace
}  // namespace vedette::test
