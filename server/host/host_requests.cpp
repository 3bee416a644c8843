// How the host turns a request into a record, updates and an answer.
#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/game/platoons.h"
#include "common/game/sides.h"
#include "common/game/verdict.h"
#include "server/host/host.h"
#include "server/host/queries.h"
#include "server/host/turns.h"
#include "server/host/unknown_fields.h"
#include "server/host/updates.h"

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
    if (request.has_ruling()) {
      dismiss_revoked(connection.campaign);
    }
  } else {
    // It may repeat a request that is safely stored, so a failed commit must not refuse it.
    connections_.reply(connection, std::move(answer));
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
    case wire::Request::kChronicle:
      return write_chronicle(campaign, seat.audience(), answer);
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
  if (!campaign.answered().has(connection.seat, answer.id())) {
    if (auto refusal = change(connection.campaign, changer).refusal) {
      return refusal;
    }
  }
  if (const std::string* code = campaign.answered().code_for(connection.seat, answer.id())) {
    answer.set_code(*code);
  }
  return kAllowed;
}

Change Host::change(CampaignId id, const Changer& changer) {
  Campaign& campaign = library_.open(id);
  PerAudience<int> sent;
  for (const Audience audience : kAudiences) {
    sent[audience] = campaign.logs().size(audience);
  }
  std::vector<std::pair<Audience, std::string>> updates;
  const auto bring_up_to_date = [&](Audience audience) {
    while (sent[audience] < campaign.logs().size(audience) &&
           connections_.is_followed(id, audience)) {
      Update update{campaign, audience, sent[audience]};
      update.add_view();
      updates.emplace_back(audience, update.frame());
      sent[audience] = update.through();
    }
  };
  // Under fog each report has its own update, so that what a seat receives never shows how the
  // enemy's orders were grouped. A ladder's view holds every roster, and is sent once.
  const auto reported = [&](Audience audience) {
    if (!is_ladder(campaign.game().board())) {
      bring_up_to_date(audience);
    }
  };

  const std::set<std::string> wanted =
      surroundings_.on_turn ? wanted_seats(campaign) : std::set<std::string>{};
  Change made =
      changer(campaign, {surroundings_.clock(), surroundings_.entropy, std::cref(reported)});
  if (made.refusal) {
    return made;
  }
  std::ranges::for_each(kAudiences, bring_up_to_date);
  store({id, made.record});
  for (auto& [audience, frame] : updates) {
    connections_.tell(id, audience, std::move(frame));
  }
  if (surroundings_.on_turn) {
    announce_turns(id, wanted);
  }
  return made;
}

void Host::announce_turns(CampaignId id, const std::set<std::string>& wanted_before) {
  const Campaign& campaign = library_.open(id);
  for (const std::string& seat : wanted_seats(campaign)) {
    if (!wanted_before.contains(seat)) {
      gate_.when_stored(id, [this, notice = turn_notice(campaign, seat)](
                                const std::optional<std::string>& failure) {
        if (!failure) {
          surroundings_.on_turn(notice);
        }
      });
    }
  }
}

Verdict Host::write_chronicle(const Campaign& campaign, Audience reader,
                              wire::Answer& answer) const {
  std::string page = surroundings_.chronicle(campaign, reader);
  if (page.size() >= limits::kServerFrameBytes - limits::kKibibyte) {
    return refuse(
        Refusal::OVER_LIMIT,
        R"(The chronicle is over the limit of {} MiB for a message. The host can write it with "vedette-server chronicle".)",
        limits::kServerFrameBytes / limits::kMebibyte);
  }
  answer.set_page(std::move(page));
  return kAllowed;
}

void Host::publish(CampaignId id, const std::function<std::string(const Campaign&)>& describe,
                   const std::function<void(std::optional<std::string>)>& deliver) {
  std::optional<std::string> text;
  try {
    if (campaigns().contains(id) && !set_aside_.contains(id)) {
      text = describe(library_.open(id));
    }
  } catch (const Failure&) {
    return deliver(std::nullopt);  // Its seats and "list" are told why.
  }
  gate_.when_stored(id, [deliver, text](const std::optional<std::string>& failure) {
    deliver(failure ? std::nullopt : text);
  });
}

void Host::store(Write write) {
  library_.note(write);
  gate_.write(std::move(write));
}

CampaignId Host::subject_of(journal::ControlRequest& request) {
  if (request.has_found()) {
    return library_.create(*request.mutable_found());
  }
  if (!request.has_adopt()) {
    return library_.find(request.change_seat().campaign());
  }
  Batch writes = library_.adopt(request.adopt());
  const CampaignId id = writes.front().campaign;
  for (Write& write : writes) {
    store(std::move(write));
  }
  return id;
}

void Host::administer(journal::ControlRequest request, const ControlCallback& reply) {
  request = known_part_of(std::move(request));
  journal::ControlReply result;
  std::optional<CampaignId> id;
  try {
    id = subject_of(request);
    if (set_aside_.contains(*id)) {
      throw Failure("The campaign is being reloaded. Try again.");
    }
    const bool is_kept_as_it_was =
        request.has_adopt() && request.adopt().occasion() == journal::Adopt::KEEP;
    const Change made =
        is_kept_as_it_was
            ? Change{}
            : change(*id, [&](Campaign& campaign, const Occasion& occasion) {
                if (request.has_adopt()) {
                  return campaign.take_up(request.adopt(), occasion);
                }
                return request.has_found()
                           ? campaign.found(request.found(), occasion)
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
