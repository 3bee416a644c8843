#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <unordered_map>
#include <vector>

#include "common/base/limits.h"
#include "server/host/connections/transport.h"
#include "server/host/updates/updates.h"

namespace vedette::host {

/// Holds what a client's hello said that it can receive.
struct ClientCapabilities {
  bool takes_changes = false;
  std::size_t frame_bytes = limits::kServerFrameBytes;
};

/// Holds frames back from slow connections. While a client is behind, its reports are queued, and
/// only the newest whole view is kept.
class Outboxes {
 public:
  explicit Outboxes(Transport& transport) : transport_(transport) {}

  void send(ConnectionId id, const SerializedFrame& frame);
  void send(ConnectionId id, const ClientCapabilities& capabilities, const AudienceUpdate& updates);
  /// Sends what is waiting, until the connection is behind again.
  void flush(ConnectionId id);
  /// Drops anything that is still waiting, for which the client will connect again.
  void close(ConnectionId id);
  void forget(ConnectionId id) { waiting_.erase(id); }

 private:
  struct Outbox {
    std::deque<SharedBuffer> reports;
    /// The view is null until there is one that is as new as the reports.
    SharedBuffer view;
    std::size_t frame_bytes = 0;
    /// These frames must come after the reports that were before them. Later reports may overtake
    /// them.
    std::vector<SerializedFrame> frames;
    /// The count leaves out views, which replace each other.
    std::size_t bytes = 0;
  };

  /// Closes the connection if the frame is too large. The client then reconnects and gets its log
  /// in pages.
  bool send_if_it_fits(ConnectionId id, const SerializedFrame& frame, std::size_t frame_bytes);

  Transport& transport_;
  /// Only a connection that has something waiting has an outbox.
  std::unordered_map<ConnectionId, Outbox> waiting_;
};

}  // namespace vedette::host
