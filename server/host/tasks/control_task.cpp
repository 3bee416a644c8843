#include "server/host/tasks/control_task.h"

#include <utility>

#include <fmt/format.h>

#include "server/host/connections/farewells.h"
#include "server/host/messages/unknown_fields.h"

namespace vedette::host {
namespace {

journal::ControlReply unsaved_reply(const std::string& cause) {
  return error_reply(fmt::format("It could not be saved: {}.", cause));
}

}  // namespace

ControlTask::ControlTask(const TaskEnvironment& host, journal::ControlRequest request,
                         ControlCallback reply)
    : host_(host), request_(std::move(request)), reply_(std::move(reply)) {
  if (request_.has_found()) {
    campaign_ = reserved_ = host.cache.reserve(*request_.mutable_found());
  } else if (request_.has_adopt()) {
    campaign_ = reserved_ = host.cache.reserve(request_.adopt());
  } else if (request_.has_continuation()) {
    journal::Continue& continuation = *request_.mutable_continuation();
    campaign_ = host.cache.find(continuation.campaign());
    reserved_ = host.cache.reserve(*continuation.mutable_found());
    continuation.mutable_sequel()->set_campaign(continuation.found().founding().name());
  } else if (request_.has_relabel()) {
    campaign_ = host.cache.find(request_.relabel().campaign());
    reserved_ = host.cache.reserve(*request_.mutable_relabel());
  } else {
    campaign_ = host.cache.find(request_.has_seat_bot() ? request_.seat_bot().campaign()
                                                        : request_.change_seat().campaign());
  }
}

void ControlTask::run(LoadedCampaign& loaded) {
  request_ = known_part_of(std::move(request_));
  const ChangeResult made = carry_out(loaded);
  result_.set_error(made.refusal ? made.refusal->message() : "");
  result_.set_campaign(request_.has_continuation() ? request_.continuation().sequel().campaign()
                                                   : loaded.campaign().name());
  result_.mutable_codes()->Add(made.codes.begin(), made.codes.end());
}

void ControlTask::finish(const Campaign& campaign, const TaskCost& /*cost*/) {
  host_.cache.release(reserved_);
  dismiss_unfit(host_.connections, campaign_, campaign);
  // A client learns the campaign's name as it connects.
  if (request_.relabel().change().has_name()) {
    host_.connections.drop_all(campaign_);
  }
  host_.monitors.send(campaign_, campaign);
  host_.gate.when_stored(campaign_,
                         [reply = reply_, result = result_](const CommitFailure& failure) {
                           reply(failure ? unsaved_reply(*failure) : result);
                         });
}

void ControlTask::fail(const TaskError& error) {
  host_.cache.release(reserved_);
  reply_(error.kind == TaskError::Kind::kFault ? error_reply(error.cause)
                                               : unsaved_reply(error.cause));
}

ChangeResult ControlTask::carry_out(LoadedCampaign& loaded) const {
  if (request_.has_found()) {
    return loaded.found(request_.found());
  }
  if (request_.has_adopt()) {
    return loaded.adopt(request_.adopt());
  }
  if (request_.has_continuation()) {
    return loaded.found_sequel(reserved_, request_.continuation());
  }
  return loaded.change([this](Campaign& campaign, const ChangeContext& context) {
    if (request_.has_relabel()) {
      return campaign.relabel(request_.relabel().change(), context);
    }
    return request_.has_seat_bot()
               ? campaign.seat_bot(request_.seat_bot(), context)
               : campaign.change_seat_as_host(request_.change_seat().change(), context);
  });
}

journal::ControlReply error_reply(std::string error) {
  journal::ControlReply reply;
  reply.set_error(std::move(error));
  return reply;
}

}  // namespace vedette::host
