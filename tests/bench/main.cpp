#include <string>

#include "common/cli/command_line.h"
#include "tests/bench/bot_bench.h"
#include "tests/bench/limits_bench.h"
#include "tests/bench/server_bench.h"

int main(int argc, char** argv) {
  using namespace vedette;
  using namespace vedette::bench;
  std::string campaigns;
  std::string scenario = "frontier";
  std::string what;
  std::string pace;
  std::string games = "1000";
  std::string server = "vedette-server";
  const std::string server_help = "Another build of the server, to compare";
  CommandLine program{"vedette-bench", "Measures the server and the bot."};
  program
      .add("load", "Play campaigns on a real server as fast as it answers",
           [&] {
             if (!campaigns.empty()) {
               return measure_load(whole_number("CAMPAIGNS", campaigns, 1, 2000));
             }
             for (const int count : {1, 100, 1000}) {
               measure_load(count);
             }
           })
      .optional("CAMPAIGNS", campaigns, "How many at once (default: 1, then 100, then 1000)");
  program.add("scale", "Measure an order with more history, a larger map and more sides",
              measure_scaling);
  program.add("start", "Start with many campaigns, and join a long one", measure_start);
  program
      .add("limits", "Try the largest campaigns beside a small one",
           [&] { measure_limits(server); })
      .optional("--server", server, server_help);
  program
      .add("growth", "Compare campaigns with those ten times as large",
           [&] { measure_growth(server, what); })
      .optional("WHAT", what, "formations, area, history, rounds or photographs (default: all)")
      .optional("--server", server, server_help);
  program
      .add("bot", "Play the bot's levels against each other and random play",
           [&] { measure_bot(scenario, pace, whole_number("--games", games, 2, 100'000)); })
      .optional("SCENARIO", scenario, "A scenario file or a built-in name")
      .optional("--pace", pace, "live or orders")
      .optional("--games", games, "For each pair");
  program.add("simulation", "Compare simulating with ten times the formations, and the area",
              measure_simulation);
  return program.run(argc, argv);
}
