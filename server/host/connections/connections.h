#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "common/protocol/features.h"
#include "proto/wire/frame.pb.h"
#include "server/host/connections/outboxes.h"
#include "server/host/storage/commit_gate.h"
#include "server/host/updates/update_builder.h"

namespace vedette::host {

/// A client that has proved a code, and how far its conversation has got.
struct Connection {
  enum class Stage : std::uint8_t { kNew, kGreeted, kCatchingUp, kFollowing };

  ConnectionId id;
  CampaignId campaign;
  std::string identity;
  std::string address;
  Stage stage = Stage::kNew;
  /// The seat is set at the hello, from the identity alone.
  wire::Seat seat;
  ClientCapabilities capabilities{};
  ClientFeatures features{};
  /// Counts the client's frames whose tasks have yet to finish.
  int pending_frames = 0;
};

/// Knows who is connected to each campaign. Every frame for them leaves through here, and waits at
/// the commit gate.
class ConnectionRegistry {
 public:
  ConnectionRegistry(Transport& transport, CommitGate& gate) : outboxes_(transport), gate_(gate) {}

  void add(Connection connection);
  /// Returns null if the connection has gone or been dismissed.
  Connection* find(ConnectionId id);
  std::size_t size() const { return by_id_.size(); }
  /// Returns a copy, so that the connections can be dismissed in turn.
  std::vector<Connection*> to_campaign(CampaignId campaign) { return by_campaign_[campaign]; }
  /// Returns the kinds of live update that each audience's connections take.
  PerAudience<Subscriptions> subscriptions(CampaignId campaign);

  /// Sends each update to its audience's followers, unless the commit fails.
  void broadcast(CampaignId campaign, std::vector<AudienceUpdate> updates);
  void send_to_umpires(CampaignId campaign, const SerializedFrame& frame);
  /// Sends a frame that the client is waiting for. If the commit fails, the client is made to
  /// reconnect.
  void reply(const Connection& to, SerializedFrame frame);
  /// Sends the answer to a request. If the commit fails, a refusal goes in its place.
  void acknowledge(const Connection& to, std::uint64_t request, SerializedFrame answer);
  void refuse_unstored(ConnectionId id, std::uint64_t request, const std::string& cause);
  void caught_up(ConnectionId id) { outboxes_.flush(id); }
  /// Drops whatever is waiting for a connection that the network has lost.
  void forget(ConnectionId id) { outboxes_.forget(id); }

  // After each of these the connection no longer exists.

  /// Closes it with a farewell, so that the client does not come back by itself.
  void dismiss(const Connection& connection, wire::Farewell::Cause cause,
               const std::string& message);
  /// Closes it with no farewell, so that the client reconnects and resumes.
  void drop(const Connection& connection);
  void drop_all(CampaignId campaign);
  void remove(const Connection& connection);

 private:
  Outboxes outboxes_;
  CommitGate& gate_;
  std::unordered_map<ConnectionId, Connection> by_id_;
  std::unordered_map<CampaignId, std::vector<Connection*>> by_campaign_;
};

}  // namespace vedette::host
