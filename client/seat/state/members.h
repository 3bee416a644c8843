#pragma once

#include <vector>

#include "client/seat/state/client_state.h"

namespace vedette::client {

/// A person who holds a seat, as the seat's own log tells of them.
struct Member {
  wire::Seat seat;
  /// True if the member is expected at the club until the open battles have been fought.
  bool is_present = false;
  /// Counts the battles that the member has played on the table.
  int games = 0;
  /// True for a side's own seat if its players have commands or platoons, so that it has no holder.
  bool is_spare = false;
};

/// Leaves out the seats that are revoked or that the bot plays. Spare seats come last.
std::vector<Member> members_of(const ClientState& state);

}  // namespace vedette::client
