#pragma once

#include "server/host/connections/monitor_sender.h"
#include "server/host/scheduling/task.h"

namespace vedette::host {

/// Sends the umpires a fresh monitor. It is a task because a worker thread may hold the campaign.
class MonitorTask final : public Task {
 public:
  MonitorTask(MonitorSender& monitors, CampaignId campaign)
      : monitors_(monitors), campaign_(campaign) {}

  TaskLength length() const override { return TaskLength::kBrief; }
  void run(LoadedCampaign& /*loaded*/) override {}
  void finish(const Campaign& campaign, const TaskCost& /*cost*/) override {
    monitors_.send(campaign_, campaign);
  }
  void fail(const TaskError& /*error*/) override {}

 private:
  MonitorSender& monitors_;
  CampaignId campaign_;
};

}  // namespace vedette::host
