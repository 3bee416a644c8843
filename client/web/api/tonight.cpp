#include "client/seat/club/tonight.h"

#include "client/seat/text/battle_text.h"
#include "client/web/api/actions.h"
#include "client/web/api/parts.h"
#include "common/base/unicode.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/battle/stand_ins.h"
#include "common/map/side_names.h"
#include "common/text/reports/club_sentences.h"

namespace vedette::web {
namespace {

void add_hand_over_actions(page::Tonight::Table& table, const ClientState& state,
                           const Battle& battle, Side side) {
  const auto is_own = [&](const wire::Troops& troops) {
    return may_hand_over(state.seat, battle, side, troops);
  };
  if (!any_of(own_troops(battle, side), is_own)) {
    return;
  }
  // The umpire has both forces, so each button says whose it is for.
  const bool needs_side = is_umpire(state) && !is_ladder(state.board) && side != wire::NEUTRAL;
  const auto offer = [&](const std::string& label, std::string_view command, std::size_t fields) {
    client::MenuItem item = client::form_item(
        state,
        needs_side ? fmt::format("{}: {}", side_label(state.board, side), lower_case(label))
                   : label,
        fmt::format(
            "{}{} {}",
            needs_side ? fmt::format("as {} ", typed_keyword(state.board.setting(), side)) : "",
            command, battle.number()));
    item.fields.resize(std::min(item.fields.size(), fields), {});
    if (find_by(table.actions(), &page::Action::label, item.label) == nullptr) {
      *table.add_actions() = action_message(state, item);
    }
  };
  offer("Hand over", "hand", 2);
  if (!is_platoon_battle(battle)) {
    offer("Share out", "hand", 3);
  }
  if (any_of(battle.stand_ins(), [&](const wire::StandIn& one) {
        const wire::Troops* troops =
            one.side() == side ? find_troops(battle, side, one.formation()) : nullptr;
        return troops != nullptr && is_own(*troops) &&
               (!state.seat.has_platoon() || state.seat.platoon() == one.formation());
      })) {
    offer("End hand-overs", "take-back", 0);
  }
}

page::Tonight::Member member_message(const ClientState& state, const client::Tonight& tonight,
                                     const client::Member& member) {
  const std::string& name = member.seat.name();
  page::Tonight::Member message;
  message.set_name(capitalised(seat_label(state.board, name)));
  message.set_state(client::member_state(tonight, member));
  message.set_is_present(member.is_present);
  if (name == state.seat.name() || state.seat.audience() != wire::PUBLIC ||
      state.seat.has_platoon()) {
    *message.mutable_toggle() = plain_action(
        "Coming",
        fmt::format("{} {}", member.is_present ? "not-coming" : "coming", client::as_typed(name)));
  }
  return message;
}

}  // namespace

page::Tonight tonight_message(const ClientState& state) {
  const client::Tonight tonight = client::tonight_of(state);
  page::Tonight message;
  for (const Battle* battle : tonight.battles) {
    page::Tonight::Table& table = *message.add_tables();
    table.set_battle(battle->number());
    table.set_title(client::battle_title(state.board, *battle));
    for (const Side side : parties_to(*battle)) {
      table.add_players(client::players_text(state.board, *battle, side));
      add_hand_over_actions(table, state, *battle, side);
    }
  }
  for (const client::Member& member : tonight.members) {
    *message.add_members() = member_message(state, tonight, member);
  }
  add_all(message.mutable_suggestions(), client::seating_sentences(state.board, tonight));
  if (const int own = client::own_suggestions(state, tonight).all_size(); own > 0) {
    *message.mutable_accept() = plain_action(
        own == std::ssize(tonight.suggestions) ? "Use this seating" : "Make my hand-overs",
        "tonight accept");
  }
  return message;
}

}  // namespace vedette::web
