// How the host turns a request into a record, updates and an answer.
#include <utility>

#include "common/base/failure.h"
#include "server/host/host.h"
#include "server/host/queries.h"
#include "server/rules/fog.h"

namespace vedette::host {

void Host::serve(const Connection& connection, const wire::Request& request) {
  const Campaign& campaign = library_.open(connection.campaign);
  const int records = campaign.record_count();
  wire::Answer answer;
  answer.set_id(request.id());
  if (Verdict refusal = carry_out(connection, request, answer)) {
    *answer.mutable_refusal() = std::move(*refusal);
  }
  const bool changed = campaign.record_count() != records;
  if (changed || connection.seat.audience() == wire::UMPIRE) {
    send_monitor(connection.campaign);
  }
  if (changed) {
    connections_.acknowledge(connection, std::move(answer));
  } else {
    // It may repeat a request that is safely stored, so a failed commit must not refuse it.
    wire::ServerFrame frame;
    *frame.mutable_answer() = std::move(answer);
    connections_.reply(connection, frame);
  }
  if (changed) {
    dismiss_revoked(connection.campaign);
  }
}

Verdict Host::carry_out(const Connection& connection, const wire::Request& request,
                        wire::Answer& answer) {
  const Campaign& campaign = library_.open(connection.campaign);
  const wire::Seat& seat = connection.seat;
  switch (request.kind_case()) {
    case wire::Request::kSync:
      return kAllowed;
    case wire::Request::kReadLog:
      return read_log(campaign, seat.audience(), request.read_log(), answer);
    case wire::Request::kRecall:
      return recall(campaign, seat.audience(), request.recall(), answer);
    case wire::Request::kOrder:
      return change_once(connection, answer, [&](Campaign& live, const Occasion& occasion) {
        return live.order(seat, request.id(), request.order(), occasion);
      });
    case wire::Request::kSay:
      return change_once(connection, answer, [&](Campaign& live, const Occasion& occasion) {
        return live.say(seat, request.id(), request.say().to(), request.say().text(), occasion);
      });
    case wire::Request::kRuling: {
      if (seat.audience() != wire::UMPIRE) {
        return refuse(Refusal::NOT_ALLOWED, "Only the umpire can do that.");
      }
      umpire::Ruling ruling;
      if (!ruling.ParseFromString(request.ruling())) {
        break;
      }
      if (ruling.preview()) {
        return preview(campaign, ruling, answer);
      }
      return change_once(connection, answer, [&](Campaign& live, const Occasion& occasion) {
        return live.rule(seat, request.id(), ruling, occasion);
      });
    }
    case wire::Request::KIND_NOT_SET:
      break;
  }
  return refuse(Refusal::BAD_REQUEST, "This server does not know that request.");
}

Verdict Host::change_once(const Connection& connection, wire::Answer& answer,
                          const Changer& changer) {
  if (answer.id() == 0) {
    return refuse(Refusal::BAD_REQUEST, "A request that changes something needs an id.");
  }
  const Campaign& campaign = library_.open(connection.campaign);
  if (campaign.earlier_answer(connection.seat, answer.id()) == nullptr) {
    if (auto refusal = change(connection.campaign, changer).refusal) {
      return refusal;
    }
  }
  answer.set_code(*campaign.earlier_answer(connection.seat, answer.id()));
  return kAllowed;
}

Change Host::change(CampaignId id, const Changer& changer) {
  Campaign& campaign = library_.open(id);
  // One update for each report, so that what a seat receives never shows how the enemy's orders
  // were grouped.
  std::vector<std::pair<std::vector<ConnectionId>, wire::ServerFrame>> updates;
  const auto reported = [&](Audience audience) {
    std::vector<ConnectionId> followers = connections_.followers(id, audience);
    if (followers.empty()) {
      return;
    }
    wire::Update& update =
        *updates.emplace_back(std::move(followers), wire::ServerFrame{}).second.mutable_update();
    *update.add_reports() = campaign.report(audience, campaign.logs().size(audience));
    *update.mutable_view() = rules::view_of(campaign.game(), audience);
  };
  Change made = changer(campaign, {surroundings_.clock(), surroundings_.entropy, reported});
  if (made.refusal) {
    return made;
  }
  Write write{id, std::move(made.record)};
  library_.note(write);
  gate_.write(std::move(write));
  for (auto& [followers, frame] : updates) {
    connections_.tell(id, std::move(followers), frame);
  }
  return made;
}

void Host::administer(const journal::ControlRequest& request, const ControlCallback& reply) {
  journal::ControlReply result;
  std::optional<CampaignId> id;
  try {
    journal::Found found = request.found();
    id = request.has_found() ? library_.create(found)
                             : library_.find(request.change_seat().campaign());
    if (set_aside_.contains(*id)) {
      throw Failure("The campaign is being reloaded. Try again.");
    }
    const Change made = change(*id, [&](Campaign& campaign, const Occasion& occasion) {
      return request.has_found()
                 ? campaign.found(found, occasion)
                 : campaign.change_seat_as_host(request.change_seat().change(), occasion);
    });
    result.set_error(made.refusal ? made.refusal->message() : "");
    result.set_campaign(library_.open(*id).name());
    result.mutable_codes()->Add(made.codes.begin(), made.codes.end());
    dismiss_revoked(*id);
    send_monitor(*id);
  } catch (const std::exception& error) {
    result.set_error(error.what());
    if (id) {
      set_aside(*id);
    }
  }
  gate_.when_stored(
      id.value_or(CampaignId{}), [reply, result](const std::optional<std::string>& failure) {
        journal::ControlReply lost;
        lost.set_error(fmt::format("It could not be saved: {}.", failure.value_or("")));
        reply(failure ? lost : result);
      });
}

}  // namespace vedette::host
