#include <algorithm>
#include <ranges>
#include <set>

#include "client/seat/state/battle_history.h"
#include "client/seat/state/result_form.h"
#include "client/seat/text/battle_text.h"
#include "client/web/api/parts.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/battle_sentences.h"

namespace vedette::web {
namespace {

std::string named_title(const ClientState& state, const Battle& battle) {
  const std::string name = client::name_of_battle(state, battle);
  return client::battle_title(state.board, battle) + (name.empty() ? "" : ": " + name);
}

/// The page needs the sides to leave out the others' battles when it is shown to one of them.
template <typename Row>
void add_sides(Row& row, const Board& board, const Battle& battle) {
  for (const Side side : board.sides()) {
    if (takes_part(battle, side)) {
      row.add_sides(audience_message(board, audience_of(side)));
    }
  }
}

/// The battle of the seat's own platoon comes first.
void add_open_battles(page::BattleList& list, const ClientState& state) {
  const std::vector<Duty> duties = duties_of(state);
  Repeated<page::BattleList::OpenBattle>& open = *list.mutable_open();
  for (const Battle& battle : state.view.battles()) {
    const bool is_known = has_known_forces(battle);
    page::BattleList::OpenBattle& added = *open.Add();
    added.set_number(battle.number());
    added.set_title(named_title(state, battle));
    added.set_state(is_known ? battle_state_sentence(state.board, state.view.table(), battle)
                             : "Those who are not in it hear only who wins.");
    added.set_area(area_name_or_empty(state.board, battle.area()));
    added.set_is_known(is_known);
    add_sides(added, state.board, battle);
    added.set_awaits_seat(find_by(duties, &Duty::battle, battle.number()) != nullptr);
    added.set_takes_result(is_known && !battle.has_settlement() &&
                           client::can_edit_result(state, battle.number()));
    if (is_side(side_in(battle, state.seat.platoon()))) {
      std::rotate(open.begin(), open.end() - 1, open.end());
    }
  }
}

void add_closed_battles(page::BattleList& list, const ClientState& state) {
  // A long ladder has hundreds, and the page can ask for any by its number.
  constexpr int kMaxListed = 40;
  std::set<int> listed;
  for (const wire::Report& report : state.log | std::views::reverse) {
    const int number = report.fact().battle_closed().battle().number();
    if (number == 0 || !listed.insert(number).second ||
        find_battle(state.view.battles(), number) != nullptr) {
      continue;
    }
    if (const Battle* battle = client::known_battle(state, number)) {
      const wire::Outcome winner = client::standing_result(state, number).winner();
      page::BattleList::ClosedBattle& added = *list.add_closed();
      added.set_number(number);
      added.set_title(named_title(state, *battle));
      add_sides(added, state.board, *battle);
      added.set_outcome(winner == wire::UNDECIDED
                            ? "Void."
                            : capitalised(outcome_phrase(winner, teams_of(state.board, *battle))) +
                                  ".");
    }
    if (list.closed_size() == kMaxListed) {
      list.set_has_older(true);
      return;
    }
  }
}

}  // namespace

page::BattleList battles_part(const ClientState& state) {
  page::BattleList list;
  add_open_battles(list, state);
  add_closed_battles(list, state);
  return list;
}

}  // namespace vedette::web
