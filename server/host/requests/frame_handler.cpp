#include "server/host/requests/frame_handler.h"

#include <array>

#include <fmt/format.h>

#include "common/orders/duties.h"
#include "common/orders/ruling_traits.h"
#include "common/protocol/features.h"
#include "common/protocol/protocol.h"
#include "server/host/campaign/story_edits.h"
#include "server/host/connections/farewells.h"
#include "server/host/messages/unknown_fields.h"
#include "server/host/requests/late_factions.h"
#include "server/host/requests/queries.h"
#include "server/scenario/factions/faction_reader.h"

namespace vedette::host {
namespace {

using wire::Farewell;

FrameOutcome greet(const Campaign& campaign, const wire::Seat& seat, const wire::Hello& hello) {
  if (std::optional<Farewell> farewell =
          farewell_if_outdated(campaign, seat.audience(), features_of(hello))) {
    return {.farewell = std::move(farewell)};
  }
  wire::ServerFrame frame;
  wire::Welcome& welcome = *frame.mutable_welcome();
  welcome.set_protocol(kProtocolVersion);
  welcome.set_campaign(campaign.name());
  *welcome.mutable_seat() = seat;
  *welcome.mutable_setting() = campaign.game().board().setting();
  if (campaign.game().position().table.has_rules()) {
    *welcome.mutable_first_rules() = campaign.game().first_board().rules();
  }
  if (seat.audience() == wire::UMPIRE && is_ladder(campaign.game().board())) {
    for (const wire::Faction& faction : scenario::built_in_factions()) {
      welcome.add_built_in_factions(faction.name());
    }
  }
  return {.frame = frame_of(frame), .seat = seat};
}

/// True if the client has had a report that the campaign lacks, and no restore accounts for it.
bool has_seen_more(const Campaign& campaign, Audience audience, const wire::Follow& follow) {
  const AudienceLogs& logs = campaign.logs();
  const std::optional<Time> restored = campaign.last_restored();
  const int number = follow.heard().number();
  if (number <= 0) {
    return !restored && follow.reports_held() > logs.size(audience);
  }
  const Time time = from_seconds(follow.heard().time());
  const bool is_held = number <= logs.size(audience) && logs.time(audience, number) == time;
  return !is_held && (!restored || *restored < time);
}

FrameOutcome follow(LoadedCampaign& loaded, const wire::Seat& seat, const Caller& caller,
                    const wire::Follow& asked) {
  const Campaign& campaign = loaded.campaign();
  FrameOutcome outcome;
  outcome.found_loss = caller.is_fresh && has_seen_more(campaign, seat.audience(), asked);
  if (outcome.found_loss) {
    loaded.change([&seat](Campaign& live, const ChangeContext& context) {
      return live.report_lost_history(seat, context);
    });
  }
  // What a client holds may be from play that a restore has taken back, so it starts again.
  const bool starts_again = caller.is_fresh && campaign.last_restored();
  LogPage page =
      page_after(campaign, seat.audience(), starts_again ? 0 : asked.reports_held(), seat.name());
  const std::array reports{share_bytes(std::move(page.reports))};
  outcome.goes_live = page.is_last;
  outcome.frame = update_frame(reports, page.is_last ? loaded.view(seat.audience()) : nullptr);
  if (page.is_last) {
    wire::ServerFrame own;
    *own.mutable_personal() = personal_of(campaign, seat, loaded.services().routes);
    if (own.personal().ByteSizeLong() > 0) {
      outcome.frame.push_back(share_bytes(own.SerializeAsString()));
    }
  }
  // The view may yet fit in a frame of its own.
  if (size_of(outcome.frame) > caller.capabilities.frame_bytes && !reports[0]->empty()) {
    outcome.goes_live = false;
    outcome.frame = update_frame(reports, nullptr);
  }
  if (size_of(outcome.frame) > caller.capabilities.frame_bytes) {
    outcome.farewell = farewell_for(
        Farewell::PROTOCOL_MISMATCH,
        "This campaign has grown too large for the client. Update Vedette on the client.");
  }
  return outcome;
}

MaybeRefusal change_once(LoadedCampaign& loaded, const wire::Seat& seat, wire::Answer& answer,
                         const LoadedCampaign::Mutation& mutation) {
  if (answer.id() == 0) {
    return refuse(Refusal::BAD_REQUEST, "A request that changes something needs an id.");
  }
  const AnsweredRequests& answered = loaded.campaign().answered();
  if (!answered.has(seat, answer.id())) {
    if (auto refusal = check_not_archived(loaded.campaign().game().position().table)) {
      return refusal;
    }
    if (auto refusal = loaded.change(mutation).refusal) {
      return refusal;
    }
  }
  if (const std::string* code = answered.code_for(seat, answer.id())) {
    answer.set_code(*code);
  }
  return kAllowed;
}

/// A repeat gets another code, since no code is stored. Each is good until one of them is used.
MaybeRefusal request_code(LoadedCampaign& loaded, const wire::Seat& seat, wire::Answer& answer) {
  const ChangeResult made = loaded.change([&seat](Campaign& live, const ChangeContext& context) {
    return live.request_code(seat, context);
  });
  answer.set_code(made.codes.front().code());
  return kAllowed;
}

MaybeRefusal give_ruling(LoadedCampaign& loaded, const wire::Seat& seat, const std::string& bytes,
                         wire::Answer& answer) {
  const Campaign& campaign = loaded.campaign();
  umpire::Ruling ruling;
  const bool is_readable = ruling.ParseFromString(bytes);
  if (!may_rule(campaign.game().board(), seat, ruling)) {
    return refuse(Refusal::NOT_ALLOWED, "Only the umpire can do that.");
  }
  if (!is_readable) {
    return refuse(Refusal::BAD_REQUEST, "This server does not know that request.");
  }
  if (auto refusal = attach_faction(campaign.game().board(), ruling)) {
    return refusal;
  }
  if (ruling.preview()) {
    return preview(campaign, ruling, answer);
  }
  return change_once(loaded, seat, answer, [&](Campaign& live, const ChangeContext& context) {
    return live.rule(seat, answer.id(), known_part_of(ruling), context);
  });
}

/// Answers with the story as it then stands. A photograph changes it only with its last piece.
MaybeRefusal edit_story(LoadedCampaign& loaded, const wire::Seat& seat, wire::StoryEdit edit,
                        wire::Answer& answer) {
  if (auto refusal = check_may_write(loaded.campaign().game(), seat, edit.battle())) {
    return refusal;
  }
  if (edit.has_add_photograph()) {
    std::optional<std::string> file;
    if (auto refusal = loaded.uploads().add(seat.name(), edit.add_photograph(), file);
        refusal || !file) {
      return refusal;
    }
    edit.mutable_add_photograph()->set_content(std::move(*file));
  }
  if (auto refusal =
          change_once(loaded, seat, answer, [&](Campaign& live, const ChangeContext& context) {
            return live.edit_story(seat, answer.id(), edit, context);
          })) {
    return refusal;
  }
  return read_story(loaded.campaign(), seat, edit.battle(), answer);
}

MaybeRefusal carry_out(LoadedCampaign& loaded, const wire::Seat& seat, const wire::Request& request,
                       wire::Answer& answer) {
  const Campaign& campaign = loaded.campaign();
  const auto change = [&](auto method, const auto&... arguments) {
    return change_once(loaded, seat, answer, [&](Campaign& live, const ChangeContext& context) {
      return std::invoke(method, live, seat, request.id(), arguments..., context);
    });
  };
  switch (request.kind_case()) {
    case wire::Request::kSync: return kAllowed;
    case wire::Request::kReadLog: return read_log(campaign, seat, request.read_log(), answer);
    case wire::Request::kRecall: return recall(campaign, seat.audience(), request.recall(), answer);
    case wire::Request::kChronicle:
      return chronicle(campaign, seat, request.chronicle(), loaded.services().chronicle, answer);
    case wire::Request::kGazette:
      return gazette(campaign, seat, request.gazette(), loaded.services().gazette, answer);
    case wire::Request::kReadStory: return read_story(campaign, seat, request.read_story(), answer);
    case wire::Request::kEditStory: return edit_story(loaded, seat, request.edit_story(), answer);
    case wire::Request::kPicture: return picture(campaign, seat, request.picture(), answer);
    case wire::Request::kClaimSeat: return claim_seat(campaign, seat, answer);
    case wire::Request::kReplaceCode: return request_code(loaded, seat, answer);
    case wire::Request::kUndo: return change(&Campaign::undo);
    case wire::Request::kOrder: return change(&Campaign::order, request.order());
    case wire::Request::kSay:
      return change(&Campaign::say, request.say().to(), request.say().text());
    case wire::Request::kWhisper: return change(&Campaign::whisper, request.whisper());
    case wire::Request::kEditMarks: return change(&Campaign::edit_marks, request.edit_marks());
    case wire::Request::kEditSubscription:
      return change(&Campaign::edit_subscription, request.edit_subscription(),
                    loaded.services().routes);
    case wire::Request::kHandOver: return change(&Campaign::hand_over, request.hand_over());
    case wire::Request::kAttend: return change(&Campaign::attend, request.attend());
    case wire::Request::kThrowDice: return change(&Campaign::throw_dice, request.throw_dice());
    case wire::Request::kRuling: return give_ruling(loaded, seat, request.ruling(), answer);
    case wire::Request::KIND_NOT_SET: break;
  }
  return refuse(Refusal::BAD_REQUEST, "This server does not know that request.");
}

FrameOutcome serve(LoadedCampaign& loaded, const wire::Seat& seat, const Caller& caller,
                   const wire::Request& request) {
  wire::ServerFrame frame;
  wire::Answer& answer = *frame.mutable_answer();
  answer.set_id(request.id());
  MaybeRefusal refusal = carry_out(loaded, seat, request, answer);
  // Only the answer to a query can be this long, so nothing has changed.
  if (!refusal && frame.ByteSizeLong() > caller.capabilities.frame_bytes) {
    refusal = refuse(Refusal::OVER_LIMIT, "The answer is over the limit of {} MiB for a message.",
                     caller.capabilities.frame_bytes / limits::kMebibyte);
    if (request.has_chronicle()) {
      refusal = with_typing_advice(std::move(*refusal),
                                   R"(The host can write it with "vedette-server chronicle".)");
    }
  }
  if (refusal) {
    answer.Clear();
    answer.set_id(request.id());
    *answer.mutable_refusal() = std::move(*refusal);
  }
  const bool has_claimed = request.has_claim_seat() && !answer.has_refusal();
  return {.frame = frame_of(frame),
          .claimed_identity = has_claimed ? SeatCode::parse(answer.code()).identity() : ""};
}

}  // namespace

TaskLength length_of(const wire::ClientFrame& frame) {
  const wire::Request& request = frame.request();
  if (request.has_sync()) {
    return TaskLength::kBrief;
  }
  // These may go through the whole history, copy megabytes, or start a run.
  return request.order().has_seal() || request.order().has_away() || request.has_ruling() ||
                 request.has_undo() || request.edit_story().has_add_photograph() ||
                 request.has_gazette() || request.has_chronicle() || request.has_picture() ||
                 request.recall().report() != 0
             ? TaskLength::kLong
             : TaskLength::kBriefIfCampaignIsSmall;
}

FrameOutcome handle_frame(LoadedCampaign& loaded, const Caller& caller,
                          const wire::ClientFrame& frame) {
  if (loaded.campaign().availability() == wire::Relabelled::DELETED) {
    return {.farewell = deleted_farewell()};
  }
  // To have shaken hands with a new code proves that the seat's holder has it.
  if (loaded.campaign().seats().requested_key(caller.identity) != nullptr) {
    loaded.change([&caller](Campaign& live, const ChangeContext& context) {
      return live.use_requested_code(caller.identity, context);
    });
  }
  const wire::Seat* holder = loaded.campaign().seats().holder_of(caller.identity);
  if (holder == nullptr) {
    return {.farewell = revoked_farewell()};
  }
  // A copy, since a ruling may add a seat and so move the others.
  const wire::Seat seat = *holder;
  if (frame.has_hello()) {
    return greet(loaded.campaign(), seat, frame.hello());
  }
  return frame.has_follow() ? follow(loaded, seat, caller, frame.follow())
                            : serve(loaded, seat, caller, frame.request());
}

}  // namespace vedette::host
