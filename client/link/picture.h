#pragma once
#include <string>
#include <vector>

#include "common/game/board.h"
#include "common/game/duties.h"
#include "proto/umpire/monitor.pb.h"
#include "proto/wire/frame.pb.h"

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

void take_in(Picture& picture, const wire::ServerFrame& frame);

std::vector<Duty> duties_of(const Picture& picture);
/// Whether the seat has something to decide, or the campaign is over.
bool is_wanted(const Picture& picture);

}  // namespace vedette::client
