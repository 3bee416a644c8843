#pragma once
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "client/seat/state/report_log.h"
#include "common/map/board.h"
#include "common/orders/duties.h"
#include "proto/umpire/monitor.pb.h"
#include "proto/wire/frame.pb.h"

namespace vedette::client {

/// All that the server has told this seat. Everything shown to the user is a function of it.
struct ClientState {
  std::string campaign;
  wire::Seat seat;
  Board board{wire::Setting{}};
  /// As the campaign was founded.
  wire::Rules first_rules;
  wire::View view;
  ReportLog log;
  /// Empty except for the umpire.
  umpire::Monitor monitor;
  Strings built_in_factions;
  bool online = false;
};

void take_in(ClientState& state, const wire::ServerFrame& frame);

/// What the seat's side knows, with the seat's own part of it to order.
SideKnowledge knowledge_of(const ClientState& state);
std::vector<Duty> duties_of(const ClientState& state);
bool is_umpire(const ClientState& state);
/// Whether the seat may make that platoon's choices.
bool decides_for(const ClientState& state, const wire::Platoon& platoon);
/// Whether the seat has something to decide, or the campaign is over.
bool is_wanted(const ClientState& state);

wire::Setting first_setting(const ClientState& state);

/// How far a log has been read. A restore rewrites the log, and puts this back to the report that
/// says so.
struct ReadingPlace {
  std::size_t reports = 0;
  /// The time of the last restore that has been read of, or 0.
  std::int64_t restore_seen = 0;
};
/// Gives what is new, and moves the place past it. While the log is still arriving, nothing is.
std::span<const wire::Report> read_on(const ClientState& state, ReadingPlace& place);

}  // namespace vedette::client
