// What the host does for whoever owns the data folder, for the board, and for the clock.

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

journal::ControlReply carry_out_control(Sitting& sitting, const journal::ControlRequest& request) {
  Change made;
  if (request.has_found()) {
    made = sitting.found(request.found());
  } else if (request.has_adopt()) {
    made = sitting.adopt(request.adopt());
  } else {
    made = sitting.change([&request](Campaign& campaign, const Occasion& occasion) {
      return request.has_continuation()
                 ? campaign.announce_sequel(request.continuation(), occasion)
                 : campaign.change_seat_as_host(request.change_seat().change(), occasion);
    });
  }
  journal::ControlReply reply = error_reply(made.refusal ? made.refusal->message() : "");
  reply.set_campaign(sitting.campaign().name());
  reply.mutable_codes()->Add(made.codes.begin(), made.codes.end());
  return reply;
}

}  // namespace

void Host::administer(journal::ControlRequest request, const ControlCallback& reply) {
  const bool is_new = request.has_found() || request.has_adopt();
  CampaignId id{};
  try {
    if (request.has_found()) {
      id = library_.reserve(*request.mutable_found());
    } else if (request.has_continuation()) {
      id = library_.find(request.continuation().campaign());
    } else {
      id = is_new ? library_.reserve(request.adopt())
                  : library_.find(request.change_seat().campaign());
    }
  } catch (const std::exception& error) {
    return reply(error_reply(error.what()));
  }
  Errand errand = errand_for(id, std::move(request), reply);
  if (is_new) {
    lanes_.add_first(id, std::move(errand));
  } else {
    lanes_.add(id, std::move(errand));
  }
}

Errand Host::errand_for(CampaignId id, journal::ControlRequest request,
                        const ControlCallback& reply) {
  const auto conclude = [this, id, reply](const journal::ControlReply& result,
                                          const Campaign& campaign,
                                          const Errand::Effort& /*effort*/) {
    library_.release(id);
    dismiss_unfit(id, campaign);
    send_monitor(id, campaign);
    gate_.when_stored(id, [reply, result](const std::optional<std::string>& failure) {
      reply(failure ? unsaved_reply(*failure) : result);
    });
  };
  return {Errand::Length::kLong,
          [conclude, request = std::move(request)](Sitting& sitting) mutable {
            return std::bind_front(conclude,
                                   carry_out_control(sitting, known_part_of(std::move(request))));
          },
          [this, id, reply](const Errand::Mishap& mishap) {
            library_.release(id);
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

void Host::keep_time() {
  constexpr std::chrono::minutes kBetweenTries{1};
  const Time now = surroundings_.clock();
  std::vector<CampaignId> due;
  for (const auto& [id, alarm] : library_.alarms()) {
    if (alarm <= now && (!next_tries_.contains(id) || next_tries_.at(id) <= now)) {
      due.push_back(id);
    }
  }
  for (const CampaignId id : due) {
    next_tries_[id] = now + kBetweenTries;
    const auto conclude = [this, id](const Campaign& campaign, const Errand::Effort& /*effort*/) {
      send_monitor(id, campaign);
      gate_.when_stored(id, [this, id](const std::optional<std::string>& failure) {
        if (!failure) {
          next_tries_.erase(id);
        }
      });
    };
    lanes_.add(id, {Errand::Length::kLong,
                    [conclude](Sitting& sitting) {
                      sitting.change(&Campaign::wake);
                      return conclude;
                    },
                    [this](const Errand::Mishap& mishap) {
                      if (mishap.kind == Errand::Mishap::Kind::kFault) {
                        surroundings_.log(mishap.cause);
                      }
                    }});
  }
}

}  // namespace vedette::host
