#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "server/host/scheduling/alarm_clock.h"
#include "server/host/scheduling/campaign_queues.h"
#include "server/host/tasks/control_task.h"
#include "server/host/tasks/render_task.h"
#include "server/host/tasks/task_environment.h"

namespace vedette::host {

/// Serves every stored campaign, by turning each frame, request or alarm into a task in that
/// campaign's queue. It does no I/O: frames and commit results are fed in, and frames and batches
/// come out, all on one thread.
class Host {
 public:
  Host(Storage& storage, Transport& transport, HostServices services);

  /// Returns the TLS key of a code that any campaign has issued.
  std::optional<std::string> key_for(std::string_view identity) const;

  /// `identity` is the one that the handshake proved.
  void connected(ConnectionId id, const std::string& identity, const std::string& address);
  void received(ConnectionId id, std::string_view frame);
  /// Dismisses a client that has sent a frame over the limit.
  void overflowed(ConnectionId id, std::string_view cause);
  void caught_up(ConnectionId id) { connections_.caught_up(id); }
  void disconnected(ConnectionId id);

  /// Carries out a request from the owner of the data folder, and replies once it is stored.
  void administer(journal::ControlRequest request, const ControlCallback& reply);

  /// Lists the campaigns that are neither archived nor deleted.
  std::map<CampaignId, std::string> open_campaigns() const { return cache_.open_names(); }
  /// Throws a Failure if no campaign has that name.
  CampaignId find(std::string_view name) const { return cache_.find(name); }
  void render(CampaignId id, RenderTask::Renderer renderer, RenderTask::Receiver deliver);

  /// The bot plays the seats that it has been given only between these two calls.
  void start_bots();
  void stop_bots() { queues_.set_bot_tasks(nullptr); }

  /// Wakes each campaign whose time has come. It is called every second or so, with about how long
  /// it has been since the last call. Any other change in the clock counts against no deadline.
  void keep_time(std::chrono::seconds elapsed);
  /// Returns what the next server needs as its `last_running`, or nothing if the last value will
  /// do.
  std::optional<Time> last_running() const { return alarms_.accounted_until(); }

  /// Returns the next batch to store, as `CommitGate::begin_commit` does.
  const Batch* begin_commit() { return gate_.begin_commit(); }
  void committed();
  void commit_failed(const std::string& cause);
  /// True if every task has finished, though its records may not be stored yet.
  bool is_idle() const { return queues_.is_idle(); }

 private:
  /// Dismisses the connection, and returns false, if the frame is out of turn or of another
  /// version.
  bool check_protocol(Connection& connection, const wire::ClientFrame& frame);
  void enqueue(Connection& connection, wire::ClientFrame frame);
  void renew_codes(std::vector<CodeRenewal> renewals, const CommitGate::Continuation& done);

  Storage& storage_;
  Transport& transport_;
  HostServices services_;
  CampaignCache cache_;
  CommitGate gate_;
  ConnectionRegistry connections_;
  MonitorSender monitors_;
  TaskEnvironment environment_{
      services_,
      transport_,
      cache_,
      gate_,
      connections_,
      monitors_,
      [this](CampaignId id, std::unique_ptr<Task> task) { queues_.add(id, std::move(task)); }};
  CampaignQueues queues_;
  AlarmClock alarms_;
};

}  // namespace vedette::host
