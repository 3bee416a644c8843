#pragma once

#include <string>
#include <vector>

#include "common/game/board.h"
#include "proto/umpire/monitor.pb.h"
#include "proto/wire/report.pb.h"

namespace vedette::client {

/// All that the server has told this seat. Everything shown to the user is a function of it.
struct Picture {
  std::string campaign;
  wire::Seat seat;
  Board board{wire::Setting{}};
  wire::View view;
  std::vector<wire::Report> log;
  /// Empty except for the umpire.
  umpire::Monitor monitor;
  bool online = false;
};

}  // namespace vedette::client
