#pragma once

#include <optional>
#include <string>

#include "common/terms/features.h"
#include "proto/wire/frame.pb.h"
#include "server/host/scheduling/campaign_queues.h"

namespace vedette::host {

/// How a client's frame becomes a record, and a frame in return.

/// What is known of the connection that a frame came by.
struct Caller {
  std::string identity;
  ClientCapabilities capabilities;
  /// It has not asked to follow before.
  bool is_fresh = false;
};

struct Response {
  Frame frame{};
  /// In place of the frame.
  std::optional<wire::Farewell> farewell{};
  /// For a hello.
  std::optional<wire::Seat> seat{};
  /// From now on it gets every update.
  bool goes_live = false;
  /// The seat had seen more than the campaign held.
  bool found_loss = false;
};

wire::Farewell revoked_farewell();
/// For a client that knows only those, if the campaign needs more.
std::optional<wire::Farewell> farewell_if_outdated(const Campaign& campaign, Audience audience,
                                                   Features known);
Task::Length length_of(const wire::ClientFrame& frame);
Response respond(LoadedCampaign& loaded, const Caller& caller, const wire::ClientFrame& frame);

}  // namespace vedette::host
