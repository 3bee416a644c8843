#include <iostream>
#include <limits>
#include <string>

#include <fmt/format.h>

#include "common/bot/network/weights_file.h"
#include "common/cli/command_line.h"
#include "common/platform/files.h"
#include "server/training/initial_weights.h"
#include "server/training/trainer.h"

namespace vedette::training {
namespace {

constexpr int kRoundsBetweenSaves = 25;

/// The arguments of `vedette-train`, as they were typed.
struct TrainArguments {
  std::string file;
  std::string pace = "live";
  std::string rounds = std::to_string(TrainingOptions{}.rounds);
  std::string seed = std::to_string(TrainingOptions{}.seed);
};

void train(std::string_view subcommand, const TrainArguments& arguments,
           const bot::PolicyNetwork& start) {
  const TrainingOptions options{.rounds = whole_number("--rounds", arguments.rounds, 1, 100'000),
                                .seed = static_cast<std::uint32_t>(whole_number(
                                    "--seed", arguments.seed, 0, std::numeric_limits<int>::max()))};
  if (arguments.pace != "live" && arguments.pace != "orders") {
    throw UsageError("--pace must be live or orders.");
  }
  const std::string command =
      fmt::format("vedette-train {} {} --pace {} --rounds {} --seed {}", subcommand, arguments.file,
                  arguments.pace, options.rounds, options.seed);
  Trainer trainer{start,
                  default_training_scenarios(arguments.pace == "live" ? wire::Rules::LIVE
                                                                      : wire::Rules::ORDERS),
                  options};
  for (int round = 1; round <= options.rounds; ++round) {
    const double entropy = trainer.run_round();
    if (round % kRoundsBetweenSaves == 0 || round == options.rounds) {
      write_private_file(arguments.file, bot::format_weights(trainer.averaged_policy(), command));
      std::cout << fmt::format("Round {} of {}: entropy {:.2f}", round, options.rounds, entropy)
                << std::endl;
    }
  }
}

}  // namespace
}  // namespace vedette::training

int main(int argc, char** argv) {
  using namespace vedette;
  using namespace vedette::training;
  TrainArguments arguments;
  CommandLine program{"vedette-train", "Trains a network of the bot's hard level."};
  const auto resume = [&] {
    train("resume", arguments, bot::parse_weights(read_file(arguments.file)));
  };
  const auto afresh = [&] { train("afresh", arguments, initial_policy()); };
  for (Subcommand subcommand :
       {program.add("resume", "Improve the weights that are in the file", resume),
        program.add("afresh", "Start from random weights, and replace the file", afresh)}) {
    subcommand.required("FILE", arguments.file, "Such as common/bot/network/live_weights.txt")
        .optional("--pace", arguments.pace, "The pace that the weights are for: live or orders")
        .optional("--rounds", arguments.rounds, "How many rounds of 256 campaigns to play")
        .optional("--seed", arguments.seed, "Decides which campaigns are played");
  }
  return program.run(argc, argv);
}
