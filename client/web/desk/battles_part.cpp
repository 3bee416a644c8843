#include <ranges>
#include <set>

#include "client/seat/picture/recollection.h"
#include "client/seat/picture/result_form.h"
#include "client/seat/text/battle_text.h"
#include "client/web/desk/parts.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/terms/repeated.h"
#include "common/text/battle_sentences.h"
#include "common/text/phrases.h"

namespace vedette::web {
namespace {

Json open_battles_json(const Picture& picture) {
  const std::vector<Duty> duties = duties_of(picture);
  Json list = Json::array();
  for (const Battle& battle : picture.view.battles()) {
    const bool is_known = is_side(battle.attacker());
    const bool is_own = is_side(side_in(battle, picture.seat.platoon()));
    list.insert(
        is_own ? list.begin() : list.end(),
        Json{{"number", battle.number()},
             {"title", client::battle_title(picture.board, battle)},
             {"state", is_known ? battle_state_sentence(picture.board, picture.view.table(), battle)
                                : "A spectator hears only who wins."},
             {"area", battle.area() == wire::NO_AREA ? "" : picture.board.name(battle.area())},
             {"isKnown", is_known},
             {"isWanted", find_by(duties, &Duty::battle, battle.number()) != nullptr},
             {"takesResult", is_known && !battle.has_settlement() &&
                                 client::can_edit_result(picture, battle.number())}});
  }
  return list;
}

}  // namespace

Json battles_part(const Picture& picture) {
  // A long ladder has hundreds, and the page can ask for any by its number.
  constexpr std::size_t kMostListed = 40;
  Json closed = Json::array();
  std::set<int> listed;
  for (const wire::Report& report : picture.log | std::views::reverse) {
    const int number = report.fact().battle_closed().battle().number();
    if (number == 0 || !listed.insert(number).second ||
        find_battle(picture.view.battles(), number) != nullptr) {
      continue;
    }
    if (const Battle* battle = client::known_battle(picture, number)) {
      const wire::Outcome winner = client::standing_result(picture, number).winner();
      closed.push_back(
          {{"number", number},
           {"title", client::battle_title(picture.board, *battle)},
           {"state", winner == wire::UNDECIDED
                         ? "Void."
                         : capitalised(outcome_phrase(winner, teams_of(*battle))) + "."}});
    }
    if (closed.size() == kMostListed) {
      break;
    }
  }
  const bool has_older = closed.size() == kMostListed;
  return {
      {"open", open_battles_json(picture)}, {"closed", std::move(closed)}, {"hasOlder", has_older}};
}

}  // namespace vedette::web
