#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "proto/wire/frame.pb.h"
#include "server/host/commit_gate.h"

namespace vedette::host {

enum class ConnectionId : std::uint64_t {};

/// What the host asks of the network. Both ignore a connection that has gone.
class Outlet {
 public:
  virtual ~Outlet() = default;
  virtual void send(ConnectionId connection, std::string_view frame) = 0;
  virtual void close(ConnectionId connection) = 0;
};

struct Connection {
  enum class Stage : std::uint8_t { kNew, kGreeted, kCatchingUp, kFollowing };

  ConnectionId id;
  CampaignId campaign;
  std::string identity;
  std::string address;
  Stage stage = Stage::kNew;
  /// Set once it is greeted, from the identity alone.
  wire::Seat seat;
};

/// Who is connected to what. Every frame for them leaves through here, and waits at the gate.
class Connections {
 public:
  Connections(Outlet& outlet, CommitGate& gate) : outlet_(outlet), gate_(gate) {}

  void add(Connection connection);
  /// Null if it has gone or been dismissed.
  Connection* find(ConnectionId id);
  std::size_t size() const { return by_id_.size(); }
  /// A copy, so that they can be dismissed in turn.
  std::vector<Connection*> to_campaign(CampaignId campaign) { return by_campaign_[campaign]; }
  /// Whether anyone gets the audience's live updates.
  bool is_followed(CampaignId campaign, wire::Audience audience);

  // A `frame` is a serialized `wire::ServerFrame`.

  /// News of a change, for an audience's followers. If the change is lost, so is the news.
  void tell(CampaignId campaign, wire::Audience audience, std::string frame);
  /// What the client is waiting for. If it is lost, the client is made to reconnect.
  void reply(const Connection& to, std::string frame);
  void reply(const Connection& to, wire::Answer answer);
  /// If what it acknowledges is lost, a refusal goes in its place.
  void acknowledge(const Connection& to, wire::Answer answer);

  // After each of these the connection no longer exists.

  /// The client is told why, and will not come back by itself.
  void dismiss(const Connection& connection, wire::Farewell::Cause cause,
               const std::string& message);
  /// The client will reconnect and resume.
  void drop(const Connection& connection);
  void remove(const Connection& connection);

 private:
  Outlet& outlet_;
  CommitGate& gate_;
  std::unordered_map<ConnectionId, Connection> by_id_;
  std::unordered_map<CampaignId, std::vector<Connection*>> by_campaign_;
};

}  // namespace vedette::host
