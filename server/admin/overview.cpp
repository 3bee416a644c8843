#include "server/admin/overview.h"

#include "common/net/web_link.h"
#include "server/admin/page_wording.h"
#include "server/admin/phone_access.h"
#include "server/host/storage/campaign_cache.h"
#include "server/store/database.h"

namespace vedette::admin {
namespace {

SeatSummary::Presence presence_of(const journal::CampaignState::SeatState& seat) {
  if (seat.is_revoked()) {
    return SeatSummary::REVOKED;
  }
  if (seat.is_connected()) {
    return SeatSummary::CONNECTED;
  }
  return seat.has_been_taken() ? SeatSummary::AWAY : SeatSummary::NOT_TAKEN;
}

void add_state(CampaignSummary& summary, const journal::CampaignState& state) {
  summary.set_status(state.progress());
  summary.set_scenario(state.scenario());
  summary.set_is_over(state.is_over());
  *summary.mutable_awaited() = state.awaited();
  summary.set_last_news(utc_text(from_seconds(state.last_news())));
  summary.set_deadline(state.deadline());
  summary.set_may_continue(state.may_continue());
  if (state.has_next_season()) {
    summary.set_next_season(state.next_season());
  }
  for (const journal::CampaignState::SeatState& one : state.seats()) {
    SeatSummary& seat = *summary.add_seats();
    seat.set_name(one.name());
    seat.set_side(one.side());
    seat.set_presence(presence_of(one));
    seat.set_is_umpire(one.is_umpire());
    seat.set_is_spare(one.is_spare());
    seat.set_may_have_bot(one.may_have_bot());
    seat.set_bot_level(one.bot_level());
  }
}

void add_campaigns(Overview& overview, const hosting::Supervisor& server) {
  const host::CampaignIndex index =
      store::Database{server.folder(), store::Database::Access::kRead}.campaign_index();
  for (const auto& [id, name] : index.names) {
    CampaignSummary& summary = *overview.add_campaigns();
    summary.set_name(name);
    // A campaign that has been put away is not loaded for this.
    if (index.closed.contains(id)) {
      summary.set_availability(static_cast<Availability>(index.closed.at(id)));
      continue;
    }
    journal::ControlRequest request;
    request.set_describe(name);
    try {
      add_state(summary, server.administer(request).state());
    } catch (const Failure& failure) {
      summary.set_status(without_terminal_advice(failure.what()));
    }
  }
}

SecondPlace second_place_of(const store::SecondPlace::Status& status) {
  SecondPlace place;
  place.set_folder(status.folder);
  if (status.last_backup) {
    place.set_last_backup(utc_text(*status.last_backup));
  }
  if (status.failed_since) {
    place.set_failed_since(utc_text(*status.failed_since));
    place.set_failure(status.failure);
  }
  return place;
}

}  // namespace

Overview overview_of(const hosting::Supervisor& server) {
  const hosting::ServingState state = server.state();
  Overview overview;
  overview.set_can_stop(server.options().is_desktop);
  if (const std::optional<Time> time = server.folder().last_backup()) {
    overview.set_last_backup(utc_text(*time));
  }
  if (!state.listening) {
    overview.set_problem(without_terminal_advice(state.problem));
    return overview;
  }
  if (!state.web_greeting.empty()) {
    *overview.mutable_phones() = phone_access(server, state);
  }
  if (const std::optional<Address>& board = state.listening->board) {
    overview.set_board_link(
        web_links({*board, false}, remembered_network(web_folder(server.folder().path()))).front());
  }
  if (state.second_place) {
    *overview.mutable_second_place() = second_place_of(*state.second_place);
  }
  try {
    add_campaigns(overview, server);
  } catch (const Failure& failure) {
    overview.set_problem(without_terminal_advice(failure.what()));
  }
  return overview;
}

}  // namespace vedette::admin
