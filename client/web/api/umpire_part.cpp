#include "client/seat/grammar/arguments.h"
#include "client/seat/text/monitor_text.h"
#include "client/seat/view_models/realm_actions.h"
#include "client/seat/view_models/subject_rulings.h"
#include "client/web/api/actions.h"
#include "client/web/api/parts.h"
#include "common/text/phrases/phrases.h"

namespace vedette::web {
namespace {

page::UmpireTools::Wait wait_message(const Board& board, const umpire::Wait& wait) {
  page::UmpireTools::Wait message;
  message.set_text(client::awaited_text(board, wait));
  message.set_since(wait.since());
  message.set_is_own(wait.who() == wire::UMPIRE);
  message.set_battle(wait.battle());
  message.set_platoon(wait.platoon());
  return message;
}

page::UmpireTools::SeatStatus seat_status(const Board& board, const umpire::Presence& presence,
                                          const wire::Seat& own) {
  const std::string name = client::as_typed(presence.seat().name());
  const char* const connection = presence.addresses().empty() ? "not connected" : "connected";
  page::UmpireTools::SeatStatus status;
  status.set_name(speaker_phrase(board, presence.seat()));
  status.set_state(presence.revoked() ? "revoked" : connection);
  if (presence.has_bot_level()) {
    status.set_state("played by the bot");
  }
  if (const std::string missed = client::missed_phrase(presence); !missed.empty()) {
    status.set_state(missed);
    status.set_needs_attention(true);
    *status.add_actions() = plain_action("Give it to the bot", "seat bot " + name);
  } else if (presence.has_bot_level() && !is_solo(board)) {
    *status.add_actions() = plain_action("Take it from the bot", "seat bot " + name + " off");
  }
  *status.add_actions() = plain_action("New QR code", "seat reissue " + name);
  if (!presence.revoked() && presence.seat().name() != own.name()) {
    *status.add_actions() = plain_action("Revoke", "seat revoke " + name);
  }
  return status;
}

}  // namespace

page::UmpireTools umpire_part(const ClientState& state) {
  page::UmpireTools tools;
  for (const umpire::Wait* wait : client::distinct_waits(state.monitor)) {
    *tools.add_waits() = wait_message(state.board, *wait);
  }
  for (const umpire::Presence& presence : state.monitor.seats()) {
    *tools.add_seats() = seat_status(state.board, presence, state.seat);
  }
  // Talk has a panel of its own, and each seat has its own buttons.
  const Strings offered_elsewhere{"tell", "seat reissue", "seat revoke"};
  for (const client::MenuItem& item : client::campaign_rulings(state)) {
    if (!contains(offered_elsewhere, item.command)) {
      *tools.add_rulings() = action_message(state, item);
    }
  }
  if (const std::optional<client::MenuItem> secret = client::throw_action(state, true)) {
    *tools.add_rulings() = action_message(state, *secret);
  }
  if (const std::int64_t time = state.monitor.health().last_backup(); time != 0) {
    tools.set_last_backup(time);
  }
  return tools;
}

}  // namespace vedette::web
