#pragma once

#include <functional>
#include <memory>

#include "server/host/connections/connections.h"
#include "server/host/connections/monitor_sender.h"
#include "server/host/scheduling/host_services.h"
#include "server/host/scheduling/task.h"
#include "server/host/storage/campaign_cache.h"
#include "server/host/storage/commit_gate.h"

namespace vedette::host {

/// The parts of the host that a task may use as it finishes or fails. They belong to the host's
/// thread, so `Task::run` must leave them alone.
struct TaskEnvironment {
  const HostServices& services;
  Transport& transport;
  CampaignCache& cache;
  CommitGate& gate;
  ConnectionRegistry& connections;
  MonitorSender& monitors;
  /// Queues a task for another campaign.
  std::function<void(CampaignId, std::unique_ptr<Task>)> enqueue;
};

}  // namespace vedette::host
