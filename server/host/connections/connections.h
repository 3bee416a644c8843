#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "common/terms/features.h"
#include "proto/wire/frame.pb.h"
#include "server/host/connections/outboxes.h"
#include "server/host/storage/commit_gate.h"
#include "server/host/updates/feed.h"

namespace vedette::host {

struct Connection {
  enum class Stage : std::uint8_t { kNew, kGreeted, kCatchingUp, kFollowing };

  ConnectionId id;
  CampaignId campaign;
  std::string identity;
  std::string address;
  Stage stage = Stage::kNew;
  /// Set once it is greeted, from the identity alone.
  wire::Seat seat;
  ClientCapabilities capabilities{};
  Features features{};
  /// Its frames that have yet to be dealt with.
  int frames_in_hand = 0;
};

/// Who is connected to what. Every frame for them leaves through here, and waits at the gate.
class Connections {
 public:
  Connections(Transport& transport, CommitGate& gate) : outboxes_(transport), gate_(gate) {}

  void add(Connection connection);
  /// Null if it has gone or been dismissed.
  Connection* find(ConnectionId id);
  std::size_t size() const { return by_id_.size(); }
  /// A copy, so that they can be dismissed in turn.
  std::vector<Connection*> to_campaign(CampaignId campaign) { return by_campaign_[campaign]; }
  /// Who gets live updates.
  PerAudience<Following> following(CampaignId campaign);

  /// For the audiences' followers. If the change is lost, so is the news.
  void tell(CampaignId campaign, std::vector<News> news);
  void tell_umpires(CampaignId campaign, const Frame& frame);
  /// What the client is waiting for. If it is lost, the client is made to reconnect.
  void reply(const Connection& to, Frame frame);
  /// If what it acknowledges is lost, a refusal goes in its place.
  void acknowledge(const Connection& to, std::uint64_t request, Frame answer);
  void refuse_unstored(ConnectionId id, std::uint64_t request, const std::string& cause);
  void caught_up(ConnectionId id) { outboxes_.go_on(id); }
  /// The network has lost it.
  void forget(ConnectionId id) { outboxes_.forget(id); }

  // After each of these the connection no longer exists.

  /// The client is told why, and will not come back by itself.
  void dismiss(const Connection& connection, wire::Farewell::Cause cause,
               const std::string& message);
  /// The client will reconnect and resume.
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
