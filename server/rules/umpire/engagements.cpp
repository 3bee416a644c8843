#include "server/rules/umpire/engagements.h"

#include "common/battle/parties.h"
#include "common/map/side_names.h"
#include "common/orders/authority.h"
#include "common/orders/treaties.h"
#include "server/rules/map/stepping.h"
#include "server/rules/umpire/corrections.h"

namespace vedette::rules {
namespace {

MaybeRefusal check_can_fight_for(const RuleContext& context, Side side, const Formation& formation,
                                 Area area) {
  const Board& board = context.board();
  if (formation.garrison()) {
    return refuse_garrison(formation);
  }
  if (formation.status() == Formation::ENGAGED) {
    return refuse_engaged(formation);
  }
  if (auto refusal = board.check_passable(area)) {
    return refusal;
  }
  if (!board.adjacent(formation.area(), area)) {
    return refuse_not_adjacent(board, formation, area);
  }
  if (const Battle* battle = find_by(context.position().battles, &Battle::area, area)) {
    return takes_part(*battle, side) || is_side(party_to_help(context.table(), *battle, side))
               ? kAllowed
               : MaybeRefusal{refuse(Refusal::TREATY,
                                     "{} no part in battle {}. Only an ally of one party that is "
                                     "at war with the other can join it.",
                                     side_subject(board, side, "has"), battle->number())};
  }
  if (is_locked(context.position().battles, area)) {
    return refuse_locked(board, area);
  }
  if (!is_side(enemy_at(context.position(), side, area))) {
    return refuse(Refusal::NOTHING_TO_DO, "There is no enemy and no battle at {}.",
                  board.name(area));
  }
  return kAllowed;
}

}  // namespace

MaybeRefusal force_engagement(RuleContext& context, const umpire::Engage& ruling) {
  if (context.table().phase() == wire::Table::DEPLOYMENT) {
    return refuse(Refusal::WRONG_PHASE, "There is no battle before the campaign has started.");
  }
  if (auto refusal = check_exists(context, ruling.side(), ruling.formation())) {
    return refusal;
  }
  const Formation& formation = *find_formation(context.army(ruling.side()), ruling.formation());
  if (auto refusal = check_can_fight_for(context, ruling.side(), formation, ruling.area())) {
    return refusal;
  }
  engage(context, ruling.side(), formation, ruling.area(), true);
  return kAllowed;
}

}  // namespace vedette::rules
