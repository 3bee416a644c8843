#include "server/host/tasks/frame_task.h"

#include <utility>

#include <fmt/format.h>

#include "server/host/connections/farewells.h"
#include "server/host/messages/unknown_fields.h"
#include "server/host/tasks/claim_task.h"

namespace vedette::host {

FrameTask::FrameTask(const TaskEnvironment& host, const Connection& connection, bool is_fresh,
                     wire::ClientFrame frame)
    : host_(host),
      connection_(connection.id),
      campaign_(connection.campaign),
      caller_{connection.identity, connection.capabilities, is_fresh},
      frame_(known_part_of(std::move(frame))) {}

void FrameTask::run(LoadedCampaign& loaded) {
  outcome_ = handle_frame(loaded, caller_, frame_);
}

void FrameTask::finish(const Campaign& campaign, const TaskCost& cost) {
  resume_reading(cost.time);
  if (outcome_.found_loss) {
    host_.services.log(fmt::format(
        "A seat of {} has seen more than this folder holds, so it must be an older copy. Everyone "
        "is told, and play goes on from here. If the newer one survives, stop the server and "
        "restore it.",
        quote(campaign.name())));
  }
  const Connection* connection = update_connection(campaign);
  const bool is_umpires = connection != nullptr && connection->seat.audience() == wire::UMPIRE;
  if (outcome_.goes_live || (frame_.has_request() && (cost.records > 0 || is_umpires))) {
    host_.monitors.send(campaign_, campaign);
  }
  if (const CampaignIndex::Credential* claimed =
          host_.cache.credential(outcome_.claimed_identity)) {
    host_.enqueue(claimed->campaign, std::make_unique<ClaimTask>(
                                         host_, ClaimTask::Claim{connection_, frame_.request().id(),
                                                                 outcome_.claimed_identity,
                                                                 std::move(outcome_.frame)}));
  } else if (connection != nullptr && frame_.has_request() && cost.records == 1) {
    host_.connections.acknowledge(*connection, frame_.request().id(), std::move(outcome_.frame));
  } else if (connection != nullptr) {
    // The request may be safely stored already, so a failed commit must not refuse it.
    host_.connections.reply(*connection, std::move(outcome_.frame));
  }
  const bool may_change_seats = frame_.has_hello() || frame_.request().has_ruling();
  if (may_change_seats && cost.records > 0) {
    dismiss_unfit(host_.connections, campaign_, campaign);
  }
}

void FrameTask::fail(const TaskError& error) {
  resume_reading({});
  if (error.kind == TaskError::Kind::kNotStored) {
    host_.connections.refuse_unstored(connection_, frame_.request().id(), error.cause);
  } else if (error.kind == TaskError::Kind::kFault) {
    // The cause may name a secret, so it goes to the host's log alone.
    host_.services.log(error.cause);
    if (const Connection* connection = host_.connections.find(connection_)) {
      host_.connections.dismiss(*connection, wire::Farewell::CAMPAIGN_UNAVAILABLE,
                                "The server has a fault with this campaign, and has changed "
                                "nothing. The host will find the cause in its log.");
    }
  }
}

Connection* FrameTask::update_connection(const Campaign& campaign) {
  Connection* connection = host_.connections.find(connection_);
  if (connection == nullptr) {
    return nullptr;
  }
  if (const std::optional<wire::Farewell>& farewell = outcome_.farewell) {
    if (farewell->cause() == wire::Farewell::CODE_REVOKED) {
      host_.services.log_refusal(fmt::format("Refused a code of {} from {}: it has been cut off.",
                                             quote(campaign.name()), connection->address));
    }
    host_.connections.dismiss(*connection, farewell->cause(), farewell->message());
    return nullptr;
  }
  if (outcome_.seat) {
    connection->seat = *outcome_.seat;
  }
  if (outcome_.goes_live) {
    connection->stage = Connection::Stage::kFollowing;
  }
  return connection;
}

void FrameTask::resume_reading(Duration work) const {
  if (Connection* connection = host_.connections.find(connection_);
      connection == nullptr || --connection->pending_frames == 0) {
    host_.transport.resume(connection_, work);
  }
}

}  // namespace vedette::host
