#include "server/host/tasks/claim_task.h"

#include "common/base/words.h"
#include "common/protocol/refusal.h"

namespace vedette::host {

void ClaimTask::finish(const Campaign& campaign, const TaskCost& /*cost*/) {
  if (campaign.seats().holder_of(claim_.identity) != nullptr) {
    return send(std::move(claim_.answer));
  }
  wire::ServerFrame frame;
  frame.mutable_answer()->set_id(claim_.request);
  *frame.mutable_answer()->mutable_refusal() =
      refuse(Refusal::NOT_ALLOWED,
             "Your code in {} has been replaced, so this seat no longer leads there. Use the newer "
             "one, or ask its umpire or the host for another.",
             quote(campaign.name()));
  send(frame_of(frame));
}

void ClaimTask::send(SerializedFrame frame) const {
  if (const Connection* connection = host_.connections.find(claim_.connection)) {
    host_.connections.reply(*connection, std::move(frame));
  }
}

}  // namespace vedette::host
