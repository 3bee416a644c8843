#pragma once

#include <vector>

#include "server/host/scheduling/alarm_clock.h"
#include "server/host/scheduling/task.h"
#include "server/host/tasks/task_environment.h"

namespace vedette::host {

/// Applies whatever the clock calls for in a campaign: a moved deadline, a warning or a run.
class WakeTask final : public Task {
 public:
  WakeTask(const TaskEnvironment& host, AlarmClock& alarms, CampaignId campaign)
      : host_(host), alarms_(alarms), campaign_(campaign), gaps_(alarms.gaps_of(campaign)) {}

  void run(LoadedCampaign& loaded) override;
  void finish(const Campaign& campaign, const TaskCost& cost) override;
  void fail(const TaskError& error) override;

 private:
  const TaskEnvironment& host_;
  AlarmClock& alarms_;
  CampaignId campaign_;
  std::vector<ClockGap> gaps_;
};

}  // namespace vedette::host
