#include <map>

#include "client/seat/grammar/arguments.h"
#include "client/seat/text/monitor_text.h"
#include "client/web/api/actions.h"
#include "client/web/api/parts.h"
#include "common/terms/repeated.h"
#include "common/text/phrases/phrases.h"

namespace vedette::web {
namespace {

/// Whether the ruling could be given in this phase of the campaign.
bool is_timely(const std::string& ruling, const ClientState& state) {
  const wire::Table& table = state.view.table();
  const wire::Table::Phase phase = table.phase();
  const bool is_running = is_allowed(check_running(table));
  const std::map<std::string, bool> conditions{
      {"pause", !table.paused()},
      {"resume", table.paused()},
      {"start", is_running && phase == wire::Table::DEPLOYMENT},
      {"run", is_running && !table.has_run() &&
                  (phase == wire::Table::ORDERS || phase == wire::Table::CARDS || table.resting())},
      {"engage", phase != wire::Table::DEPLOYMENT},
      {"rewind", table.card_number() > 0 || table.has_ending()},
      {"reopen", table.ending().cause() == wire::Ending::RULING && !table.has_sequel()},
      {"fixture", is_ladder(state.board) || phase == wire::Table::BATTLES},
      {"round", has_round_to_pair(state)},
      {"add-platoon", !table.has_ending()},
      // More rounds reopen a ladder.
      {"rule", !table.has_ending() || table.ending().cause() == wire::Ending::ROUND_LIMIT}};
  return !conditions.contains(ruling) || conditions.at(ruling);
}

bool is_needless(const client::MenuItem& ruling, const ClientState& state) {
  // Talk has a page of its own, and each seat its own buttons.
  return contains(Strings{"tell", "seat reissue", "seat revoke"}, ruling.command) ||
         !is_timely(ruling.command, state);
}

Json waits_json(const umpire::Monitor& monitor) {
  Json waits = Json::array();
  for (const umpire::Wait* wait : client::distinct_waits(monitor)) {
    waits.push_back({{"text", client::awaited_text(*wait)},
                     {"since", wait->since()},
                     {"isOwn", wait->who() == wire::UMPIRE},
                     {"battle", wait->battle()},
                     {"platoon", wait->platoon()}});
  }
  return waits;
}

Json seats_json(const umpire::Monitor& monitor, const wire::Seat& own) {
  Json seats = Json::array();
  for (const umpire::Presence& presence : monitor.seats()) {
    const std::string name = client::as_typed(presence.seat().name());
    Json actions = Json::array({plain_action("New QR code", "seat reissue " + name)});
    if (!presence.revoked() && presence.seat().name() != own.name()) {
      actions.push_back(plain_action("Revoke", "seat revoke " + name));
    }
    const std::string_view link = presence.addresses().empty() ? "away" : "connected";
    seats.push_back({{"name", seat_phrase(presence.seat())},
                     {"state", presence.revoked() ? "revoked" : link},
                     {"actions", std::move(actions)}});
  }
  return seats;
}

}  // namespace

bool has_round_to_pair(const ClientState& state) {
  const int rounds = state.board.rules().rounds();
  return rounds == 0 || state.view.table().league().round() < rounds;
}

Json umpire_part(const ClientState& state) {
  if (!is_umpire(state)) {
    return nullptr;
  }
  Json rulings = Json::array();
  for (const client::MenuItem& item : items_of(state, client::MenuEntry::Menu::kRulings)) {
    if (!is_needless(item, state)) {
      rulings.push_back(action_json(state, item));
    }
  }
  return {{"waits", waits_json(state.monitor)},
          {"seats", seats_json(state.monitor, state.seat)},
          {"rulings", std::move(rulings)},
          {"lastBackup", state.monitor.health().last_backup()}};
}

}  // namespace vedette::web
