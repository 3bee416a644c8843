#pragma once
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "client/seat/picture/report_log.h"
#include "common/map/board.h"
#include "common/orders/duties.h"
#include "proto/umpire/monitor.pb.h"
#include "proto/wire/frame.pb.h"

namespace vedette::client {

/// All that the server has told this seat. Everything shown to the user is a function of it.
struct Picture {
  std::string campaign;
  wire::Seat seat;
  Board board{wire::Setting{}};
  /// As the campaign was founded.
  wire::Rules first_rules;
  wire::View view;
  ReportLog log;
  /// Empty except for the umpire.
  umpire::Monitor monitor;
  Lines built_in_factions;
  bool online = false;
};

void take_in(Picture& picture, const wire::ServerFrame& frame);

/// What the seat's side knows, with the seat's own part of it to order.
Outlook outlook_of(const Picture& picture);
std::vector<Duty> duties_of(const Picture& picture);
/// Whether the seat may make that platoon's choices.
bool decides_for(const Picture& picture, const wire::Platoon& platoon);
/// Whether the seat has something to decide, or the campaign is over.
bool is_wanted(const Picture& picture);

wire::Setting first_setting(const Picture& picture);

/// How far a log has been read. A restore rewrites the log, and puts this back to the report that
/// says so.
struct ReadingPlace {
  std::size_t reports = 0;
  /// The time of the last restore that has been read of, or 0.
  std::int64_t restore_seen = 0;
};
/// Gives what is new, and moves the place past it. While the log is still arriving, nothing is.
std::span<const wire::Report> read_on(const Picture& picture, ReadingPlace& place);

}  // namespace vedette::client
