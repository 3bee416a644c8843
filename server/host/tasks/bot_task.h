#pragma once

#include "server/host/scheduling/task.h"
#include "server/host/tasks/task_environment.h"

namespace vedette::host {

/// Gives the bot's next order. Each is a task of its own, so that players need not wait for a
/// whole card of them.
class BotTask final : public Task {
 public:
  BotTask(const TaskEnvironment& host, CampaignId campaign) : host_(host), campaign_(campaign) {}

  void run(LoadedCampaign& loaded) override { loaded.move_bot(); }

  void finish(const Campaign& campaign, const TaskCost& cost) override {
    if (cost.records > 0) {
      host_.monitors.send(campaign_, campaign);
    }
  }

  void fail(const TaskError& error) override {
    if (error.kind == TaskError::Kind::kFault) {
      host_.services.log(error.cause);
    }
  }

 private:
  const TaskEnvironment& host_;
  CampaignId campaign_;
};

}  // namespace vedette::host
