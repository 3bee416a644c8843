#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "proto/journal/control.pb.h"
#include "server/host/requests/responses.h"
#include "server/host/scheduling/alarms.h"
#include "server/host/scheduling/campaign_queues.h"

namespace vedette::host {

/// Serves every campaign of an archive. It does no I/O: frames and commit results are fed in, and
/// frames and batches come out, all on one thread.
class Host {
 public:
  using ControlCallback = std::function<void(const journal::ControlReply&)>;

  Host(Storage& storage, Transport& transport, HostServices services);

  std::optional<std::string> key_for(std::string_view identity) const;

  /// `identity` is the one that the handshake proved.
  void connected(ConnectionId id, const std::string& identity, const std::string& address);
  void received(ConnectionId id, std::string_view frame);
  void overflowed(ConnectionId id, std::string_view cause);
  void caught_up(ConnectionId id) { connections_.caught_up(id); }
  void disconnected(ConnectionId id);

  /// For whoever owns the data folder. The reply comes once the change is stored.
  void administer(journal::ControlRequest request, const ControlCallback& reply);

  const std::map<CampaignId, std::string>& campaigns() const { return cache_.names(); }
  /// `deliver` gets what `describe` makes of the campaign once all of that is stored, or nothing if
  /// it cannot be had. `describe` may be called on another thread.
  void publish(CampaignId id, const std::function<std::string(const Campaign&)>& describe,
               const std::function<void(std::optional<std::string>)>& deliver);

  /// Wakes each campaign whose time has come. It is called every second or so, with about how long
  /// it has been since the last call. Any other change in the clock counts against no deadline.
  void keep_time(std::chrono::seconds elapsed);
  /// The next server needs this as its `last_running`. Empty if what it was last given will do.
  std::optional<Time> last_running() const { return alarms_.accounted_until(); }

  /// See CommitGate.
  const Batch* begin_commit() { return gate_.begin_commit(); }
  void committed();
  void commit_failed(const std::string& cause);
  /// Whether all that it was asked has been done, though perhaps not stored.
  bool is_idle() const { return queues_.is_idle(); }

 private:
  /// What is kept of a frame until it has been dealt with.
  struct Asking {
    ConnectionId connection;
    CampaignId campaign;
    std::uint64_t request;
    bool is_request;
    bool may_change_seats;
  };

  /// False if the connection has been dismissed for it.
  bool admit(Connection& connection, const wire::ClientFrame& frame);
  void take_up(Connection& connection, wire::ClientFrame frame);
  void conclude(const Asking& asking, Response response, const Campaign& campaign,
                const Task::Effort& effort);
  void abandon(const Asking& asking, const Task::TaskError& error);
  void let_speak(ConnectionId id, Duration work);
  /// `founded` is the campaign that the request brings into being, or else the same as `id`.
  Task task_for(CampaignId id, CampaignId founded, journal::ControlRequest request,
                const ControlCallback& reply);
  void renew_codes(std::vector<CodeRenewal> renewals, const CommitGate::Continuation& done);
  void wake(CampaignId id);
  /// Those whose codes are cut off, and clients that do not know a rule which has been brought in.
  void dismiss_unfit(CampaignId id, const Campaign& campaign);
  void send_monitor(CampaignId id, const Campaign& campaign);

  Storage& storage_;
  Transport& transport_;
  HostServices services_;
  CampaignCache cache_;
  CommitGate gate_;
  Connections connections_;
  CampaignQueues queues_;
  Time started_;
  Time last_commit_;
  Alarms alarms_;
};

}  // namespace vedette::host
