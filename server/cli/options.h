#pragma once

#include <string>

#include "common/bot/level.h"
#include "common/cli/web_options.h"
#include "proto/journal/record.pb.h"
#include "server/store/data_folder.h"

namespace vedette::cli {

/// Holds the arguments of every subcommand. Each reads those that it declared.
struct Options {
  std::string data;
  std::string scenario;
  std::string campaign;
  std::string earlier;
  std::string new_name;
  std::string chance;
  std::string seat;
  std::string code;
  std::string listen;
  std::string board;
  std::string host_port;
  std::string on_turn;
  std::string notify;
  std::string pace;
  std::string deadline;
  std::string alone;
  std::string turn;
  std::string slips;
  std::string link;
  WebOptions web;
  std::string from = "frontier";
  std::string max_connections;
  std::string format = "text";
  std::string file;
  std::string games = "2000";
  std::string seed = "1";
  std::string red_level{bot::level_name(bot::kDefaultLevel)};
  std::string black_level = red_level;
  std::string others_level = red_level;
  bool host_page = false;
  bool no_browser = false;
  bool no_umpire = false;
  bool solo = false;
  bool by_night = false;
  bool side_seats = false;
  bool json = false;
  bool csv = false;
};

store::DataFolder folder_of(const Options& options);
/// Reads the scenario, with any pace and deadline that the options give. Its warnings go to
/// standard error.
journal::Scenario scenario_of(const Options& options);

}  // namespace vedette::cli
