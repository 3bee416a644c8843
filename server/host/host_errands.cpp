// What the host does for whoever owns the data folder, for the board, for a sequel and for the
// clock.

#include <exception>
#include <memory>

#include <fmt/format.h>

#include "server/host/host.h"
#include "server/host/messages/unknown_fields.h"

namespace vedette::host {
namespace {

journal::ControlReply error_reply(std::string error) {
  journal::ControlReply reply;
  reply.set_error(std::move(error));
  return reply;
}

journal::ControlReply unsaved_reply(const std::string& cause) {
  return error_reply(fmt::format("It could not be saved: {}.", cause));
}

journal::ControlReply carry_out_control(LoadedCampaign& loaded, CampaignId founded,
                                        const journal::ControlRequest& request) {
  Change made;
  if (request.has_found()) {
    made = loaded.found(request.found());
  } else if (request.has_continuation()) {
    made = loaded.found_sequel(founded, request.continuation());
  } else if (request.has_adopt()) {
    made = loaded.adopt(request.adopt());
  } else {
    made = loaded.change([&request](Campaign& campaign, const ChangeContext& context) {
      return campaign.change_seat_as_host(request.change_seat().change(), context);
    });
  }
  journal::ControlReply reply = error_reply(made.refusal ? made.refusal->message() : "");
  reply.set_campaign(request.has_continuation() ? request.continuation().sequel().campaign()
                                                : loaded.campaign().name());
  reply.mutable_codes()->Add(made.codes.begin(), made.codes.end());
  return reply;
}

}  // namespace

void Host::administer(journal::ControlRequest request, const ControlCallback& reply) {
  const bool is_new = request.has_found() || request.has_adopt();
  CampaignId id{};
  CampaignId founded{};
  try {
    if (request.has_found()) {
      id = founded = cache_.reserve(*request.mutable_found());
    } else if (request.has_continuation()) {
      journal::Continue& continuation = *request.mutable_continuation();
      id = cache_.find(continuation.campaign());
      founded = cache_.reserve(*continuation.mutable_found());
      continuation.mutable_sequel()->set_campaign(continuation.found().founding().name());
    } else {
      id = founded =
          is_new ? cache_.reserve(request.adopt()) : cache_.find(request.change_seat().campaign());
    }
  } catch (const std::exception& error) {
    return reply(error_reply(error.what()));
  }
  Task task = task_for(id, founded, std::move(request), reply);
  if (is_new) {
    queues_.add_first(id, std::move(task));
  } else {
    queues_.add(id, std::move(task));
  }
}

Task Host::task_for(CampaignId id, CampaignId founded, journal::ControlRequest request,
                    const ControlCallback& reply) {
  const auto conclude = [this, id, founded, reply](const journal::ControlReply& result,
                                                   const Campaign& campaign,
                                                   const Task::Effort& /*effort*/) {
    cache_.release(founded);
    dismiss_unfit(id, campaign);
    send_monitor(id, campaign);
    gate_.when_stored(id, [reply, result](const std::optional<std::string>& failure) {
      reply(failure ? unsaved_reply(*failure) : result);
    });
  };
  return {Task::Length::kLong,
          [conclude, founded, request = std::move(request)](LoadedCampaign& loaded) mutable {
            return std::bind_front(
                conclude, carry_out_control(loaded, founded, known_part_of(std::move(request))));
          },
          [this, founded, reply](const Task::TaskError& error) {
            cache_.release(founded);
            reply(error.kind == Task::TaskError::Kind::kFault ? error_reply(error.cause)
                                                              : unsaved_reply(error.cause));
          }};
}

void Host::publish(CampaignId id, const std::function<std::string(const Campaign&)>& describe,
                   const std::function<void(std::optional<std::string>)>& deliver) {
  if (!campaigns().contains(id)) {
    return deliver(std::nullopt);
  }
  const auto conclude = [this, id, deliver](const std::string& text, const Campaign& /*campaign*/,
                                            const Task::Effort& /*effort*/) {
    gate_.when_stored(id, [deliver, text](const std::optional<std::string>& failure) {
      deliver(failure ? std::nullopt : std::optional{text});
    });
  };
  queues_.add(id, {Task::Length::kLong,
                   [conclude, describe](LoadedCampaign& loaded) {
                     return std::bind_front(conclude, describe(loaded.campaign()));
                   },
                   // Its seats and "list" are told why.
                   [deliver](const Task::TaskError& /*mishap*/) { deliver(std::nullopt); }});
}

void Host::renew_codes(std::vector<CodeRenewal> renewals, const CommitGate::Continuation& done) {
  // The sequel is found by a code, since it may have been renamed, or not be in this folder.
  std::optional<CampaignId> sequel;
  for (const CodeRenewal& renewal : renewals) {
    if (const Directory::Credential* first = cache_.credential(renewal.old_identities.front());
        first != nullptr && cache_.credential(renewal.code.identity()) == nullptr) {
      sequel = first->campaign;
    }
  }
  if (!sequel) {
    return done(std::nullopt);
  }
  auto conclude = [this, id = *sequel, done](const Campaign& campaign,
                                             const Task::Effort& /*effort*/) {
    dismiss_unfit(id, campaign);
    send_monitor(id, campaign);
    gate_.when_stored(id, done);
  };
  queues_.add(*sequel,
              {Task::Length::kLong,
               [conclude, renewals = std::move(renewals)](LoadedCampaign& loaded) {
                 loaded.change([&renewals](Campaign& campaign, const ChangeContext& context) {
                   return campaign.renew_codes(renewals, context);
                 });
                 return conclude;
               },
               // A sequel that cannot be opened admits nobody, and must not stop the reissue.
               [done](const Task::TaskError& error) {
                 done(error.kind == Task::TaskError::Kind::kFault ? std::nullopt
                                                                  : std::optional{error.cause});
               }});
}

void Host::keep_time(std::chrono::seconds elapsed) {
  for (const CampaignId id : alarms_.take_due(services_.clock(), elapsed)) {
    wake(id);
  }
}

void Host::wake(CampaignId id) {
  const std::vector<ClockGap> gaps = alarms_.gaps_of(id);
  const auto conclude = [this, id, count = gaps.size()](const Campaign& campaign,
                                                        const Task::Effort& /*effort*/) {
    send_monitor(id, campaign);
    gate_.when_stored(id, [this, id, count](const std::optional<std::string>& failure) {
      failure ? alarms_.note_failed(id) : alarms_.note_woken(id, count);
    });
  };
  queues_.add(id, {Task::Length::kLong,
                   [conclude, gaps](LoadedCampaign& loaded) {
                     loaded.change([&gaps](Campaign& campaign, const ChangeContext& context) {
                       return campaign.wake(gaps, context);
                     });
                     return conclude;
                   },
                   [this, id](const Task::TaskError& error) {
                     alarms_.note_failed(id);
                     if (error.kind == Task::TaskError::Kind::kFault) {
                       services_.log(error.cause);
                     }
                   }});
}

}  // namespace vedette::host
