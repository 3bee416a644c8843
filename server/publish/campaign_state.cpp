#include "server/publish/campaign_state.h"

#include "common/orders/duties.h"
#include "common/orders/pace.h"
#include "common/rulebook/cards.h"
#include "common/text/phrases/orders_text.h"
#include "common/text/phrases/phrases.h"
#include "server/publish/history.h"
#include "server/rules/context/fog.h"

namespace vedette::publish {
namespace {

/// Which of a side's players is awaited would be a secret, so only the side is named.
bool is_awaited(const wire::Table& table, Side side) {
  if (table.phase() == wire::Table::DEPLOYMENT) {
    return !contains(table.ready(), side);
  }
  if (table.phase() == wire::Table::ORDERS) {
    return !contains(table.sealed(), side);
  }
  return table.phase() == wire::Table::BATTLES ||
         (table.phase() == wire::Table::CARDS && side_of(table.card()) == side);
}

Strings awaited_in(const host::Campaign& campaign, const wire::View& view) {
  const Board& board = campaign.game().board();
  if (is_paused_by_umpire(view.table())) {
    return {"The umpire"};
  }
  Strings awaited;
  for (const Side side : board.sides()) {
    if (!is_ladder(board) && is_awaited(view.table(), side)) {
      awaited.push_back(side_name(board, side));
    }
  }
  for (const host::SeatRegistry::Entry& entry : campaign.seats().all()) {
    if (entry.seat.audience() == wire::PUBLIC && entry.seat.has_platoon() &&
        !duties_of(board, view, entry.seat).empty()) {
      awaited.push_back(entry.seat.name());
    }
  }
  return awaited;
}

}  // namespace

journal::CampaignState state_of(const host::Campaign& campaign) {
  const Board& board = campaign.game().board();
  const wire::View view = rules::view_of(campaign.game(), wire::PUBLIC);
  const wire::Table& table = view.table();
  journal::CampaignState state;
  state.set_scenario(board.setting().name());
  state.set_progress(progress_text(campaign));
  state.set_is_over(table.has_ending());
  for (const std::string& name : awaited_in(campaign, view)) {
    state.add_awaited(name);
  }
  state.set_last_news(
      to_seconds(campaign.logs().time(wire::PUBLIC, campaign.logs().size(wire::PUBLIC))));
  state.set_deadline(deadline_text(table));
  state.set_may_continue(has_platoons(board) && table.has_ending() && !table.has_sequel());
  if (table.has_sequel()) {
    state.set_next_season(table.sequel().campaign());
  }
  for (const host::SeatRegistry::Entry& entry : campaign.seats().all()) {
    journal::CampaignState::SeatState& seat = *state.add_seats();
    seat.set_name(entry.seat.name());
    if (const Side side = side_of(entry.seat.audience()); is_side(side)) {
      seat.set_side(side_title(board, side));
    }
    seat.set_is_umpire(entry.seat.audience() == wire::UMPIRE);
    seat.set_is_revoked(entry.identity.empty());
    seat.set_is_spare(campaign.is_spare_seat(entry.seat));
    seat.set_may_have_bot(host::is_players(entry.seat) && !table.has_ending());
    seat.set_bot_level(entry.bot_level);
  }
  return state;
}

}  // namespace vedette::publish
