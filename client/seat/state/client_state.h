#pragma once
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "client/seat/state/report_log.h"
#include "common/map/board.h"
#include "common/map/solo.h"
#include "common/orders/duties.h"
#include "proto/umpire/monitor.pb.h"
#include "proto/wire/frame.pb.h"

namespace vedette::client {

/// All that the server has told this seat. Everything shown to the user is a function of it.
struct ClientState {
  std::string campaign;
  wire::Seat seat;
  Board board{wire::Setting{}};
  /// These are the rules as the campaign was founded.
  wire::Rules first_rules;
  /// A seat that plays both sides has the truth, with the army of the side to move as its own.
  wire::View view;
  ReportLog log;
  /// This has every whisper that the seat has been sent on this connection.
  wire::Personal personal;
  /// A spectator's view has the whole of a battle that the seat stands in for. These are what the
  /// server's view has in their place.
  Battles covered_battles;
  /// The monitor is empty except for the umpire.
  umpire::Monitor monitor;
  Strings built_in_factions;
  bool online = false;
};

void apply_frame(ClientState& state, const wire::ServerFrame& frame);

/// Returns what the seat's side knows, limited to the seat's own command for giving orders.
SideKnowledge knowledge_of(const ClientState& state);
std::vector<Duty> duties_of(const ClientState& state);
bool is_umpire(const ClientState& state);
bool plays_both_sides(const ClientState& state);
bool plays_alone(const ClientState& state);
/// Tells whether the seat may make that platoon's choices.
bool decides_for(const ClientState& state, const wire::Platoon& platoon);
/// Tells whether the seat has something to decide, or the campaign is over.
bool is_wanted(const ClientState& state);

wire::Setting first_setting(const ClientState& state);

/// A record of how far a log has been read. A restore rewrites the log, and moves the cursor back
/// to the report that says so.
struct LogCursor {
  std::size_t reports = 0;
  /// This is the time of the last restore that has been read of, or 0.
  std::int64_t restore_seen = 0;
};
/// Returns the new reports, and moves the cursor past them. While the log is still arriving, it
/// returns none.
std::span<const wire::Report> read_new_reports(const ClientState& state, LogCursor& cursor);

}  // namespace vedette::client
