#include "client/seat/state/result_form.h"

#include <set>

#include "client/seat/state/battle_history.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/battle/stand_ins.h"
#include "common/orders/authority.h"
#include "common/orders/view_queries.h"
#include "common/protocol/sides.h"

namespace vedette::client {

bool may_be_shown(const ClientState& state, const Battle& battle, Side viewed_side) {
  return !is_umpire(state) || plays_alone(state) || !is_side(viewed_side) ||
         takes_part(battle, viewed_side);
}

std::vector<int> viewable_battles(const ClientState& state, Side viewed_side) {
  std::set<int> numbers;
  for (const wire::Report& report : state.log) {
    if (const int number = report.fact().battle_closed().battle().number();
        number > 0 && known_battle(state, number) != nullptr) {
      numbers.insert(number);
    }
  }
  for (const Battle& battle : state.view.battles()) {
    if (has_known_forces(battle)) {
      numbers.insert(battle.number());
    }
  }
  std::erase_if(numbers, [&](int number) {
    return !may_be_shown(state, *known_battle(state, number), viewed_side);
  });
  return {numbers.begin(), numbers.end()};
}

Side side_in_battle(const ClientState& state, int battle) {
  const Side stood_in_for = side_stood_in_for(state, battle);
  return is_side(stood_in_for) ? stood_in_for
                               : reporting_side(state.view, state.seat.platoon(), battle);
}

Side side_stood_in_for(const ClientState& state, int battle) {
  const Battle* open = find_battle(state.view.battles(), battle);
  return open == nullptr || is_umpire(state) ? wire::NO_SIDE
                                             : vedette::side_stood_in_for(*open, state.seat.name());
}

const wire::StandInPapers* papers_of(const ClientState& state, int battle) {
  return is_umpire(state)
             ? nullptr
             : find_by(
                   state.personal.papers(),
                   [](const wire::StandInPapers& papers) { return papers.battle().number(); },
                   battle);
}

const wire::Result* known_draft(const ClientState& state, Side side, int battle) {
  if (const wire::StandInPapers* papers = papers_of(state, battle)) {
    return papers->has_draft() ? &papers->draft() : nullptr;
  }
  return find_draft(state.view, side, battle);
}

bool can_edit_result(const ClientState& state, int battle) {
  const bool umpire = state.seat.audience() == wire::UMPIRE;
  const Battle* open = find_battle(state.view.battles(), battle);
  const wire::Table& table = state.view.table();
  if (open == nullptr) {
    // An amendment would reopen the campaign, and an ending by choice stands.
    const wire::Ending::Cause cause = table.ending().cause();
    return (umpire || plays_alone(state)) && cause != wire::Ending::RESIGNATION &&
           cause != wire::Ending::RULING;
  }
  const bool is_due = awaits_result(state.board, table, *open);
  if (umpire) {
    return !table.has_ending() && (is_due || open->has_settlement());
  }
  const Side side = side_in_battle(state, battle);
  return is_due && is_allowed(check_running(table)) && is_side(side) &&
         party_of(*open, side) == side &&
         (!state.seat.has_command() || is_side(side_stood_in_for(state, battle)) ||
          leads_in(knowledge_of(state), *open));
}

bool has_offer_for(const ClientState& state, const Battle& open) {
  return open.has_offer() && open.offer().side() != side_in_battle(state, open.number());
}

wire::Result displayed_result(const ClientState& state, int battle, Side viewed_side) {
  const Battle* open = find_battle(state.view.battles(), battle);
  if (open == nullptr) {
    return standing_result(state, battle);
  }
  if (open->settlement().has_result()) {
    return open->settlement().result();
  }
  if (open->offer().has_result()) {
    return open->offer().result();
  }
  // A draft may be shown only in a form that has yet to be sent, or it would pass for the result.
  const bool is_blank_form =
      !is_side(viewed_side) && !open->has_settlement() && can_edit_result(state, battle);
  const wire::Result* draft =
      is_blank_form ? known_draft(state, side_in_battle(state, battle), battle) : nullptr;
  return draft == nullptr ? open->dispute().result() : *draft;
}

}  // namespace vedette::client
