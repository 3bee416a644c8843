#include "client/seat/text/intention_text.h"

#include "common/orders/subordinates.h"
#include "common/rulebook/house_rules.h"
#include "common/text/phrases/phrases.h"

namespace vedette::client {

std::string hindrance_phrase(const SideKnowledge& knowledge, const Formation& formation,
                             RoutePlanner& routes) {
  if (formation.status() == Formation::COMMITTED) {
    return fmt::format("is committed, and will advance into {} whatever its orders",
                       place_phrase(knowledge.board, formation.target()));
  }
  if (!formation.has_destination() || formation.status() == Formation::ENGAGED) {
    return "";
  }
  const Intention intention = intention_of(knowledge, formation, routes);
  const std::string place = place_phrase(knowledge.board, intention.area);
  const wire::Sighting* sighting =
      find_by(knowledge.army.sightings(), &wire::Sighting::area, intention.area);
  using enum Intention::Kind;
  switch (intention.kind) {
    case kShun:
      return fmt::format("is cautious, and has no way round the enemy seen at {} {}", place,
                         age_phrase(*sighting, knowledge.table));
    case kOutnumbered:
      return fmt::format("will not attack {} at {} with {} SP, unless it is bold or has help",
                         brief_sighting_phrase(*sighting), place,
                         strength_to_bring(knowledge, formation, intention.area));
    case kPinned:
      return fmt::format(
          "is pinned facing {}{}", place,
          formation.orders().stance() == wire::CAUTIOUS ? ", and too cautious to try again" : "");
    case kTreaty: return fmt::format("has no way round {}, which a treaty closes to it", place);
    case kLocked: return fmt::format("waits for the battle that locks {}", place);
    case kFull: return fmt::format("waits for room at {}", place);

    case kAttack:
      return formation.orders().stance() == wire::BOLD ||
                     sp_of(formation.units()) >= sp_of(*sighting)
                 ? ""
                 : fmt::format(
                       "will attack {} on a card with points enough for its neighbours to join",
                       place);
    case kMarch:
    case kScout: break;
  }
  return "";
}

std::string short_run_sentence(const SideKnowledge& knowledge) {
  if (knowledge.battles.empty() || knowledge.table.phase() != wire::Table::ORDERS) {
    return "";
  }
  const Battle& oldest = knowledge.battles[0];
  const wire::Rules& rules = knowledge.board.rules();
  const int cards =
      std::max(oldest.card() + rules.halt_after_cards() - knowledge.table.card_number(),
               min_cards_per_run(rules));
  return 2 * cards > cards_per_run(rules)
             ? ""
             : fmt::format(
                   "Unless battle {} is fought first, the next run will stop for it after {}.",
                   oldest.number(), count_of(cards, "card"));
}

}  // namespace vedette::client
