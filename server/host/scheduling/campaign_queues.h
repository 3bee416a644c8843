#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/host/connections/connections.h"
#include "server/host/scheduling/task.h"
#include "server/host/storage/campaign_cache.h"
#include "server/host/storage/commit_gate.h"

namespace vedette::host {

/// Runs each campaign's tasks one at a time. Long work goes to a worker thread, in slices where it
/// can, so that only its own campaign waits for it.
class CampaignQueues {
 public:
  /// Asks a campaign's sequel to replace codes, and calls the continuation once that is stored.
  using CodeRenewer = std::function<void(std::vector<CodeRenewal>, CommitGate::Continuation)>;

  using TaskMaker = std::function<std::unique_ptr<Task>(CampaignId)>;

  CampaignQueues(CampaignCache& cache, CommitGate& gate, ConnectionRegistry& connections,
                 const HostServices& services, CodeRenewer renewer)
      : cache_(cache),
        gate_(gate),
        connections_(connections),
        services_(services),
        renewer_(std::move(renewer)) {}

  /// Queues the task, loading the campaign if need be. The task may finish before this returns.
  void add(CampaignId id, std::unique_ptr<Task> task);
  /// Queues the task that creates a campaign, so nothing is loaded for it.
  void add_founding(CampaignId id, std::unique_ptr<Task> task);
  /// Drops the campaign from memory, because a failed commit has left it ahead of the disk.
  void discard(CampaignId id, const std::string& cause);

  /// A task from this maker is queued whenever a campaign has no other, and its bot may move. With
  /// no maker, the bot rests.
  void set_bot_tasks(TaskMaker maker) { make_bot_task_ = std::move(maker); }

  bool is_idle() const { return task_count_ == 0; }

 private:
  struct Queue {
    std::list<std::unique_ptr<Task>> tasks;
    /// Holds the cause if a commit failed while the queue was waiting.
    std::optional<std::string> commit_failure;
    /// True while a worker thread, a commit or the sequel holds this campaign up.
    bool is_waiting = false;
    bool is_draining = false;

    // While a worker thread runs, it alone may touch these.
    std::unique_ptr<LoadedCampaign> loaded;
    bool first_has_run = false;
    TaskCost cost;
    std::optional<std::string> fault;
  };

  void drain(CampaignId id);
  void queue_bot(CampaignId id, Queue& queue);
  void run_next(CampaignId id, Queue& queue);
  void run_here(CampaignId id, Queue& queue, const Job& work);
  void run_on_worker(CampaignId id, Queue& queue, Job work);
  /// Passes the campaign's records to the commit gate, and its updates to the connections.
  void flush_output(CampaignId id, Queue& queue);
  void wait_for_commit(CampaignId id, Queue& queue);
  void wait_for_sequel(CampaignId id, Queue& queue);
  void fail_first(CampaignId id, Queue& queue, const TaskError& error);
  std::unique_ptr<Task> pop_first(Queue& queue);

  CampaignCache& cache_;
  CommitGate& gate_;
  ConnectionRegistry& connections_;
  const HostServices& services_;
  CodeRenewer renewer_;
  TaskMaker make_bot_task_;
  std::unordered_map<CampaignId, Queue> queues_;
  std::size_t task_count_ = 0;
};

}  // namespace vedette::host
