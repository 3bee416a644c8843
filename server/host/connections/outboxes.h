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

/// What a client has said that it can take.
struct ClientCapabilities {
  bool takes_changes = false;
  std::size_t frame_bytes = limits::kServerFrameBytes;
};

/// Paces whole views: while a connection is behind, its reports gather under the newest one.
class Outboxes {
 public:
  explicit Outboxes(Transport& transport) : transport_(transport) {}

  void send(ConnectionId id, const Frame& frame);
  void send(ConnectionId id, const ClientCapabilities& capabilities, const News& news);
  /// The connection is no longer behind.
  void go_on(ConnectionId id);
  /// Anything that is still waiting is dropped. The client will connect again for it.
  void close(ConnectionId id);
  void forget(ConnectionId id) { waiting_.erase(id); }

 private:
  struct Outbox {
    std::deque<SharedBuffer> reports;
    /// Null until there is one that is as new as the reports.
    SharedBuffer view;
    std::size_t frame_bytes = 0;
    /// These must come after the reports that were before them. Later ones may overtake them.
    std::vector<Frame> frames;
    /// Not counting views, which replace each other.
    std::size_t bytes = 0;
  };

  /// A client that cannot take it will connect again, and be sent its log in pages.
  bool send_if_it_fits(ConnectionId id, const Frame& frame, std::size_t frame_bytes);

  Transport& transport_;
  /// Only for those that have something waiting.
  std::unordered_map<ConnectionId, Outbox> waiting_;
};

}  // namespace vedette::host
