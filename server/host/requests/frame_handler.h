#pragma once

#include <optional>
#include <string>

#include "proto/wire/frame.pb.h"
#include "server/host/connections/outboxes.h"
#include "server/host/scheduling/task.h"

namespace vedette::host {

/// A copy of what a worker thread needs to know about the connection that sent a frame.
struct Caller {
  std::string identity;
  ClientCapabilities capabilities;
  /// True if the connection has not asked to follow before.
  bool is_fresh = false;
};

/// The reply to a client's frame, and what must change about its connection.
struct FrameOutcome {
  SerializedFrame frame{};
  /// If there is a farewell, it is sent in place of the frame.
  std::optional<wire::Farewell> farewell{};
  /// A hello settles which seat the connection has.
  std::optional<wire::Seat> seat{};
  /// True if the client gets every update from now on.
  bool goes_live = false;
  /// True if the seat had seen reports that the campaign no longer holds.
  bool found_loss = false;
  /// If the frame gives a code in the next season, this is its identity.
  std::string claimed_identity{};
};

TaskLength length_of(const wire::ClientFrame& frame);
/// Carries out a hello, a follow or a request. Any record and updates go to the campaign's output.
FrameOutcome handle_frame(LoadedCampaign& loaded, const Caller& caller,
                          const wire::ClientFrame& frame);

}  // namespace vedette::host
