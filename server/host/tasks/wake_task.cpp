#include "server/host/tasks/wake_task.h"

namespace vedette::host {

void WakeTask::run(LoadedCampaign& loaded) {
  loaded.change([this](Campaign& campaign, const ChangeContext& context) {
    return campaign.wake(gaps_, context);
  });
}

void WakeTask::finish(const Campaign& campaign, const TaskCost& /*cost*/) {
  host_.monitors.send(campaign_, campaign);
  host_.gate.when_stored(campaign_, [&alarms = alarms_, id = campaign_,
                                     count = gaps_.size()](const CommitFailure& failure) {
    failure ? alarms.mark_failed(id) : alarms.mark_woken(id, count);
  });
}

void WakeTask::fail(const TaskError& error) {
  alarms_.mark_failed(campaign_);
  if (error.kind == TaskError::Kind::kFault) {
    host_.services.log(error.cause);
  }
}

}  // namespace vedette::host
