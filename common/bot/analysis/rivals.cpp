#include "common/bot/analysis/rivals.h"

#include "common/map/relations.h"
#include "common/orders/score.h"

namespace vedette::bot {

Side chief_rival(const SideKnowledge& knowledge) {
  const Side own = knowledge.army.side();
  // The search asks this often, and most campaigns leave no choice.
  if (knowledge.board.sides().size() == kColours.size()) {
    return other_colour(own);
  }
  return std::ranges::max(rivals_of(knowledge.board.sides(), own), {}, [&](Side rival) {
    return std::tuple{!is_out(knowledge.table, rival), are_hostile(knowledge.table, own, rival),
                      known_points(knowledge, rival)};
  });
}

bool is_fair_game(const SideKnowledge& knowledge, Side owner) {
  return !is_side(owner) || are_hostile(knowledge.table, knowledge.army.side(), owner);
}

}  // namespace vedette::bot
