#include "common/orders/retreats.h"

#include "common/orders/authority.h"

namespace vedette {

MaybeRefusal check_retreat(const SideKnowledge& knowledge, const wire::Retreat& retreat) {
  if (auto refusal = check_may_order(knowledge, retreat.formation())) {
    return refusal;
  }
  const Board& board = knowledge.board;
  const Formation& formation = *find_formation(knowledge.army, retreat.formation());
  if (formation.garrison()) {
    return refuse_garrison(formation);
  }
  if (!may_have_to_retreat(knowledge, formation)) {
    return refuse(Refusal::NOTHING_TO_DO, "{} {}.", formation.name(),
                  formation.status() == Formation::ENGAGED
                      ? "does not hold the battle's area, so it stays where it is if beaten"
                      : "is not in a battle");
  }
  if (auto refusal = board.check_passable(retreat.area())) {
    return refusal;
  }
  if (!board.adjacent(formation.area(), retreat.area())) {
    Refusal refusal = refuse_not_adjacent(board, formation, retreat.area());
    refusal.mutable_message()->append(
        fmt::format(" Choose {}.", list_of(board.names(board.neighbours(formation.area())), "or")));
    return refusal;
  }
  if (formation.retreat() == retreat.area()) {
    return refuse(Refusal::NOTHING_TO_DO, "That is its line of retreat already.");
  }
  return kAllowed;
}

bool may_have_to_retreat(const SideKnowledge& knowledge, const Formation& formation) {
  return formation.status() == Formation::ENGAGED && !formation.garrison() &&
         find_by(knowledge.battles, &Battle::area, formation.area()) != nullptr;
}

}  // namespace vedette
