#include "common/orders/retreats.h"

#include "common/orders/authority.h"

namespace vedette {

Verdict check_retreat(const Outlook& outlook, const wire::Retreat& retreat) {
  if (auto refusal = check_may_order(outlook, retreat.formation())) {
    return refusal;
  }
  const Board& board = outlook.board;
  const Formation& formation = *find_formation(outlook.army, retreat.formation());
  if (formation.garrison()) {
    return refuse_garrison(formation);
  }
  if (!may_have_to_retreat(outlook, formation)) {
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

bool may_have_to_retreat(const Outlook& outlook, const Formation& formation) {
  return formation.status() == Formation::ENGAGED && !formation.garrison() &&
         find_by(outlook.battles, &Battle::area, formation.area()) != nullptr;
}

}  // namespace vedette
