#pragma once

#include <string>

#include "common/base/files.h"
#include "server/store/data_folder.h"

namespace vedette::cli {

/// The arguments of every subcommand. Each reads those that it declared.
struct Options {
  std::string data;
  std::string scenario;
  std::string campaign;
  std::string new_name;
  std::string chance;
  std::string seat;
  std::string code;
  std::string listen;
  std::string board;
  std::string on_turn;
  std::string slips;
  std::string from = "frontier";
  std::string max_connections;
  std::string format = "text";
  std::string file;
  bool no_umpire = false;
  bool json = false;
  bool csv = false;
};

inline store::DataFolder folder_of(const Options& options) {
  return store::DataFolder{options.data.empty() ? data_folder()
                                                : std::filesystem::path{options.data}};
}

}  // namespace vedette::cli
