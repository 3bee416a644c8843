#include <ranges>
#include <set>

#include "client/seat/state/recollection.h"
#include "client/seat/state/result_form.h"
#include "client/seat/text/battle_text.h"
#include "client/web/api/parts.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/terms/repeated.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/battle_sentences.h"

namespace vedette::web {
namespace {

Json open_battles_json(const ClientState& state) {
  const std::vector<Duty> duties = duties_of(state);
  Json list = Json::array();
  for (const Battle& battle : state.view.battles()) {
    const bool is_known = is_side(battle.attacker());
    const bool is_own = is_side(side_in(battle, state.seat.platoon()));
    list.insert(
        is_own ? list.begin() : list.end(),
        Json{{"number", battle.number()},
             {"title", client::battle_title(state.board, battle)},
             {"state", is_known ? battle_state_sentence(state.board, state.view.table(), battle)
                                : "A spectator hears only who wins."},
             {"area", battle.area() == wire::NO_AREA ? "" : state.board.name(battle.area())},
             {"isKnown", is_known},
             {"isWanted", find_by(duties, &Duty::battle, battle.number()) != nullptr},
             {"takesResult", is_known && !battle.has_settlement() &&
                                 client::can_edit_result(state, battle.number())}});
  }
  return list;
}

}  // namespace

Json battles_part(const ClientState& state) {
  // A long ladder has hundreds, and the page can ask for any by its number.
  constexpr std::size_t kMaxListed = 40;
  Json closed = Json::array();
  std::set<int> listed;
  for (const wire::Report& report : state.log | std::views::reverse) {
    const int number = report.fact().battle_closed().battle().number();
    if (number == 0 || !listed.insert(number).second ||
        find_battle(state.view.battles(), number) != nullptr) {
      continue;
    }
    if (const Battle* battle = client::known_battle(state, number)) {
      const wire::Outcome winner = client::standing_result(state, number).winner();
      closed.push_back(
          {{"number", number},
           {"title", client::battle_title(state.board, *battle)},
           {"state", winner == wire::UNDECIDED
                         ? "Void."
                         : capitalised(outcome_phrase(winner, teams_of(*battle))) + "."}});
    }
    if (closed.size() == kMaxListed) {
      break;
    }
  }
  const bool has_older = closed.size() == kMaxListed;
  return {
      {"open", open_battles_json(state)}, {"closed", std::move(closed)}, {"hasOlder", has_older}};
}

}  // namespace vedette::web
