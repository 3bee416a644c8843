#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "common/base/words.h"
#include "server/host/connections.h"
#include "server/host/library.h"

namespace vedette::host {

struct Surroundings {
  std::function<Time()> clock = now;
  Entropy entropy = random_bytes;
  /// It is given public facts only.
  std::function<void(const std::string&)> log = [](const std::string& /*line*/) {};
  std::size_t max_connections = limits::kConnections;
  /// If set, it is told when a seat comes to have something to decide, once that is stored.
  std::function<void(const Lines&)> on_turn{};
  /// Writes the page that a seat asks for.
  std::function<std::string(const Campaign&, Audience)> chronicle{};
};

/// Serves every campaign of an archive. It does no I/O: frames and commit results are fed in, and
/// frames and batches come out, all on one thread.
class Host {
 public:
  using ControlCallback = std::function<void(const journal::ControlReply&)>;

  Host(Archive& archive, Outlet& outlet, Surroundings surroundings);

  std::optional<std::string> key_for(std::string_view identity) const;
  /// `identity` is the one that the handshake proved.
  void connected(ConnectionId id, const std::string& identity, const std::string& address);
  void received(ConnectionId id, std::string_view frame);
  void overflowed(ConnectionId id, std::string_view cause);
  void disconnected(ConnectionId id);

  /// For whoever owns the data folder. The reply comes once the change is stored.
  void administer(journal::ControlRequest request, const ControlCallback& reply);

  const std::map<CampaignId, std::string>& campaigns() const { return library_.names(); }
  /// `deliver` gets what `describe` makes of the campaign once all of that is stored, or nothing if
  /// it cannot be had.
  void publish(CampaignId id, const std::function<std::string(const Campaign&)>& describe,
               const std::function<void(std::optional<std::string>)>& deliver);

  /// See CommitGate.
  const Batch* begin_commit() { return gate_.begin_commit(); }
  void committed();
  void commit_failed(const std::string& cause);

 private:
  using Changer = std::function<Change(Campaign&, const Occasion&)>;

  void dispatch(Connection& connection, const wire::ClientFrame& frame);
  void greet(Connection& connection, const wire::Hello& hello);
  void follow(Connection& connection, const wire::Follow& follow);
  void serve(const Connection& connection, const wire::Request& request);
  Verdict carry_out(const Connection& connection, const wire::Request& request,
                    wire::Answer& answer);
  Verdict change_once(const Connection& connection, wire::Answer& answer, const Changer& changer);
  /// Queues the record, and behind it the updates.
  Change change(CampaignId id, const Changer& changer);
  void announce_turns(CampaignId id, const std::set<std::string>& wanted_before);
  Verdict write_chronicle(const Campaign& campaign, Audience reader, wire::Answer& answer) const;
  void store(Write write);
  /// The campaign that the request is about, which it may found or adopt.
  CampaignId subject_of(journal::ControlRequest& request);
  void dismiss_revoked(CampaignId id);
  void send_monitor(CampaignId id);
  void set_aside(CampaignId id);
  void drop_all(CampaignId id);

  Archive& archive_;
  Surroundings surroundings_;
  Library library_;
  CommitGate gate_;
  Connections connections_;
  /// Campaigns that cannot be loaded again until their earlier writes are stored.
  std::set<CampaignId> set_aside_;
  Time started_;
  Time last_commit_;
};

}  // namespace vedette::host
