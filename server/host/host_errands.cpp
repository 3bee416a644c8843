// What the host does for whoever owns the data folder, for the board, for a sequel and for the
// clock.

#include <exception>
#include <memory>

#include <fmt/format.h>

#include "server/host/host.h"
#include "server/host/unknown_fields.h"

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

journal::ControlReply carry_out_control(Sitting& sitting, CampaignId founded,
                                        const journal::ControlRequest& request) {
  Change made;
  if (request.has_found()) {
    made = sitting.found(request.found());
  } else if (request.has_continuation()) {
    made = sitting.found_sequel(founded, request.continuation());
  } else if (request.has_adopt()) {
    made = sitting.adopt(request.adopt());
  } else {
    made = sitting.change([&request](Campaign& campaign, const Occasion& occasion) {
      return campaign.change_seat_as_host(request.change_seat().change(), occasion);
    });
  }
  journal::ControlReply reply = error_reply(made.refusal ? made.refusal->message() : "");
  reply.set_campaign(request.has_continuation() ? request.continuation().sequel().campaign()
                                                : sitting.campaign().name());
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
      id = founded = library_.reserve(*request.mutable_found());
    } else if (request.has_continuation()) {
      journal::Continue& continuation = *request.mutable_continuation();
      id = library_.find(continuation.campaign());
      founded = library_.reserve(*continuation.mutable_found());
      continuation.mutable_sequel()->set_campaign(continuation.found().founding().name());
    } else {
      id = founded = is_new ? library_.reserve(request.adopt())
                            : library_.find(request.change_seat().campaign());
    }
  } catch (const std::exception& error) {
    return reply(error_reply(error.what()));
  }
  Errand errand = errand_for(id, founded, std::move(request), reply);
  if (is_new) {
    lanes_.add_first(id, std::move(errand));
  } else {
    lanes_.add(id, std::move(errand));
  }
}

Errand Host::errand_for(CampaignId id, CampaignId founded, journal::ControlRequest request,
                        const ControlCallback& reply) {
  const auto conclude = [this, id, founded, reply](const journal::ControlReply& result,
                                                   const Campaign& campaign,
                                                   const Errand::Effort& /*effort*/) {
    library_.release(founded);
    dismiss_unfit(id, campaign);
    send_monitor(id, campaign);
    gate_.when_stored(id, [reply, result](const std::optional<std::string>& failure) {
      reply(failure ? unsaved_reply(*failure) : result);
    });
  };
  return {Errand::Length::kLong,
          [conclude, founded, request = std::move(request)](Sitting& sitting) mutable {
            return std::bind_front(
                conclude, carry_out_control(sitting, founded, known_part_of(std::move(request))));
          },
          [this, founded, reply](const Errand::Mishap& mishap) {
            library_.release(founded);
            reply(mishap.kind == Errand::Mishap::Kind::kFault ? error_reply(mishap.cause)
                                                              : unsaved_reply(mishap.cause));
          }};
}

void Host::publish(CampaignId id, const std::function<std::string(const Campaign&)>& describe,
                   const std::function<void(std::optional<std::string>)>& deliver) {
  if (!campaigns().contains(id)) {
    return deliver(std::nullopt);
  }
  const auto conclude = [this, id, deliver](const std::string& text, const Campaign& /*campaign*/,
                                            const Errand::Effort& /*effort*/) {
    gate_.when_stored(id, [deliver, text](const std::optional<std::string>& failure) {
      deliver(failure ? std::nullopt : std::optional{text});
    });
  };
  lanes_.add(id, {Errand::Length::kLong,
                  [conclude, describe](Sitting& sitting) {
                    return std::bind_front(conclude, describe(sitting.campaign()));
                  },
                  // Its seats and "list" are told why.
                  [deliver](const Errand::Mishap& /*mishap*/) { deliver(std::nullopt); }});
}

void Host::renew_codes(std::vector<CodeRenewal> renewals, const CommitGate::Continuation& done) {
  // The sequel is found by a code, since it may have been renamed, or not be in this folder.
  std::optional<CampaignId> sequel;
  for (const CodeRenewal& renewal : renewals) {
    if (const Directory::Credential* first = library_.credential(renewal.old_identities.front());
        first != nullptr && library_.credential(renewal.code.identity()) == nullptr) {
      sequel = first->campaign;
    }
  }
  if (!sequel) {
    return done(std::nullopt);
  }
  auto conclude = [this, id = *sequel, done](const Campaign& campaign,
                                             const Errand::Effort& /*effort*/) {
    dismiss_unfit(id, campaign);
    send_monitor(id, campaign);
    gate_.when_stored(id, done);
  };
  lanes_.add(*sequel,
             {Errand::Length::kLong,
              [conclude, renewals = std::move(renewals)](Sitting& sitting) {
                sitting.change([&renewals](Campaign& campaign, const Occasion& occasion) {
                  return campaign.renew_codes(renewals, occasion);
                });
                return conclude;
              },
              // A sequel that cannot be opened admits nobody, and must not stop the reissue.
              [done](const Errand::Mishap& mishap) {
                done(mishap.kind == Errand::Mishap::Kind::kFault ? std::nullopt
                                                                 : std::optional{mishap.cause});
              }});
}

void Host::keep_time(std::chrono::seconds elapsed) {
  for (const CampaignId id : alarms_.take_due(surroundings_.clock(), elapsed)) {
    wake(id);
  }
}

void Host::wake(CampaignId id) {
  const std::vector<ClockGap> gaps = alarms_.gaps_of(id);
  const auto conclude = [this, id, count = gaps.size()](const Campaign& campaign,
                                                        const Errand::Effort& /*effort*/) {
    send_monitor(id, campaign);
    gate_.when_stored(id, [this, id, count](const std::optional<std::string>& failure) {
      failure ? alarms_.note_failed(id) : alarms_.note_woken(id, count);
    });
  };
  lanes_.add(id, {Errand::Length::kLong,
                  [conclude, gaps](Sitting& sitting) {
                    sitting.change([&gaps](Campaign& campaign, const Occasion& occasion) {
                      return campaign.wake(gaps, occasion);
                    });
                    return conclude;
                  },
                  [this, id](const Errand::Mishap& mishap) {
                    alarms_.note_failed(id);
                    if (mishap.kind == Errand::Mishap::Kind::kFault) {
                      surroundings_.log(mishap.cause);
                    }
                  }});
}

}  // namespace vedette::host
