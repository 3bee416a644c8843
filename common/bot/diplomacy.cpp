#include "common/bot/diplomacy.h"

#include "common/bot/analysis/rivals.h"
#include "common/map/relations.h"
#include "common/orders/score.h"
#include "common/orders/treaties.h"

namespace vedette::bot {
namespace {

/// An army that is down to this share of its SP takes any peace that it can get.
constexpr double kShareWhenWeary = 0.75;

bool is_worth_accepting(const SideKnowledge& knowledge, const wire::Treaty& offer) {
  const Side own = knowledge.army.side();
  const Side other = offer.side();
  const std::vector<Side> rest = rivals_of(sides_left(knowledge.board, knowledge.table), other);
  const int theirs = known_points(knowledge, other);
  const bool is_ahead_of_all =
      std::ranges::all_of(rest, [&](Side side) { return theirs > known_points(knowledge, side); });
  const bool has_other_enemy =
      any_of(rest, [&](Side side) { return are_hostile(knowledge.table, own, side); });
  if (offer.relation() == wire::ALLIANCE) {
    return has_other_enemy && !is_ahead_of_all;
  }
  if (sp_of(knowledge.army) <= kShareWhenWeary * knowledge.army.starting_sp()) {
    return true;
  }
  // With no enemy left, the scores stay much as they are.
  return has_other_enemy ? !is_ahead_of_all : known_points(knowledge, own) > theirs;
}

}  // namespace

wire::Treaty answer_to(const SideKnowledge& knowledge, Side other) {
  const Side own = knowledge.army.side();
  const wire::Treaty& offer = *find_offer(knowledge.army, other, own);
  const wire::Treaty standing = treaty_between(knowledge.table, own, other);
  const bool accepts = standing.has_declared_by() || is_worth_accepting(knowledge, offer);
  return make_treaty(own, other, accepts ? offer.relation() : standing.relation());
}

}  // namespace vedette::bot
