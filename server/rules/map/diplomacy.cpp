#include "server/rules/map/diplomacy.h"

#include "common/map/relations.h"
#include "common/map/solo.h"
#include "common/orders/pace.h"
#include "common/orders/subordinates.h"
#include "common/orders/treaties.h"
#include "server/rules/context/facts.h"
#include "server/rules/context/treaty_facts.h"
#include "server/rules/map/occupation.h"
#include "server/rules/map/stepping.h"

namespace vedette::rules {
namespace {

/// Frees the side's formations that face the other. Only a pin goes by the truth, which its side
/// knows.
void stand_down(RuleContext& context, Side side, Side other) {
  const wire::Army& army = context.army(side);
  for (const Formation& formation : army.formations()) {
    const wire::Sighting* seen =
        find_by(army.sightings(), &wire::Sighting::area, formation.target());
    if (formation.status() == Formation::PINNED
            ? count_at(context.army(other), formation.target()) > 0
            : seen != nullptr && side_sighted(side, *seen) == other) {
      context.emit(facts::freed(side, formation.name(), wire::Freed::TREATY));
    }
  }
}

/// A formation that was a guest in the other's town takes it as the war begins.
void seize_towns(RuleContext& context, Side side, Side other) {
  for (const Formation& formation : context.army(side).formations()) {
    if (const Area area = formation.area();
        context.board().town_at(area) != nullptr && town_owner(context, area) == other) {
      take_any_town(context, side, area);
    }
  }
}

void end_offers(RuleContext& context, Side side, Side with) {
  for (const auto& [from, to] : {std::pair{side, with}, std::pair{with, side}}) {
    if (const wire::Treaty* offer = find_offer(context.army(side), from, to)) {
      context.emit(facts::offer_ended(*offer, side));
    }
  }
}

void declare_war(RuleContext& context, Side side, Side with) {
  wire::Treaty treaty = make_treaty(side, with, relation_between(context.table(), side, with));
  treaty.set_declared_by(side);
  treaty.set_declared_on(context.table().card_number());
  context.emit(facts::treaty(treaty));
}

/// Returns the owner that the side should now believe a town to have, when its present belief is
/// wrong.
Side owner_to_believe(const RuleContext& context, Side side, int town) {
  const wire::Table& table = context.table();
  const Side believed = context.army(side).town_owners(town);
  const Side owner = context.position().town_owners.at(static_cast<std::size_t>(town));
  const Area area = context.board().towns()[town].area();
  const auto is_next_to_it = [&](const Formation& one) {
    return context.board().adjacent(one.area(), area);
  };
  if (are_allied(table, side, owner) ||
      (are_allied(table, side, believed) && context.army(believed).town_owners(town) != believed) ||
      (are_at_peace(table, side, believed) &&
       any_of(context.army(side).formations(), is_next_to_it))) {
    // An ally passes on only what it knows itself.
    return are_allied(table, side, believed) && !are_allied(table, side, owner)
               ? context.army(believed).town_owners(town)
               : owner;
  }
  return believed;
}

}  // namespace

MaybeRefusal negotiate(RuleContext& context, const Actor& actor, const wire::Treaty& order) {
  const SideKnowledge knowledge = context.knowledge(actor);
  if (auto refusal = check_treaty(knowledge, order.with(), order.relation())) {
    return refusal;
  }
  const wire::Treaty wanted = make_treaty(actor.side, order.with(), order.relation());
  switch (act_of(knowledge, order.with(), order.relation())) {
    case TreatyAct::kOffer:
      // A player of every side needs nobody's consent.
      has_solo_seat(context.board().setting()) ? enact_treaty(context, wanted)
                                               : context.emit(facts::proposed(wanted));
      break;
    case TreatyAct::kAccept:
    case TreatyAct::kBeginWar: enact_treaty(context, wanted); break;
    case TreatyAct::kDeclareWar: declare_war(context, actor.side, order.with()); break;
    case TreatyAct::kEndOffers: end_offers(context, actor.side, order.with()); break;
  }
  return kAllowed;
}

MaybeRefusal impose_treaty(RuleContext& context, const wire::Treaty& ruling) {
  if (auto refusal = check_pair_of_powers(context.board(), context.table(), ruling)) {
    return refusal;
  }
  const wire::Treaty standing = treaty_between(context.table(), ruling.side(), ruling.with());
  if (standing.relation() == ruling.relation() && !standing.has_declared_by()) {
    return refuse(Refusal::NOTHING_TO_DO, "That is how they stand already.");
  }
  wire::Treaty treaty = make_treaty(ruling.side(), ruling.with(), ruling.relation());
  if (standing.locked()) {
    treaty.set_locked(true);
  }
  enact_treaty(context, treaty);
  return kAllowed;
}

void enact_treaty(RuleContext& context, const wire::Treaty& treaty) {
  context.emit(facts::treaty(treaty));
  const auto follow_up = treaty.relation() == wire::WAR ? seize_towns : stand_down;
  follow_up(context, treaty.side(), treaty.with());
  follow_up(context, treaty.with(), treaty.side());
}

AutoStepResult begin_declared_war(RuleContext& context) {
  const wire::Table& table = context.table();
  // A declaration is stored with its maker as `side`.
  const auto is_due = [&table](const wire::Treaty& treaty) {
    return treaty.has_declared_by() && treaty.with() == side_of(table.card()) &&
           table.card_number() > treaty.declared_on() && !is_out(table, treaty.side()) &&
           !is_out(table, treaty.with());
  };
  const wire::Treaty* due = find_by(table.treaties(), is_due, true);
  if (due == nullptr || !context.position().between_cards) {
    return AutoStepResult::kNotDue;
  }
  enact_treaty(context, make_treaty(due->side(), due->with(), wire::WAR));
  return AutoStepResult::kActed;
}

void share_town_news(RuleContext& context) {
  if (context.table().treaties().empty()) {
    return;
  }
  for (const Side side : context.board().sides()) {
    const auto& believed = context.army(side).town_owners();
    for (int town = 0; const Side owner : context.position().town_owners) {
      if (const Side news = believed[town] == owner ? owner : owner_to_believe(context, side, town);
          news != believed[town]) {
        context.emit(facts::owner_learned(side, context.board().towns()[town].area(), news));
      }
      ++town;
    }
  }
}

AutoStepResult call_in_allies(RuleContext& context) {
  if (!context.position().between_cards || context.table().treaties().empty()) {
    return AutoStepResult::kNotDue;
  }
  for (const Battle& battle : context.position().battles) {
    if (battle.card() != context.table().card_number() || battle.has_offer() ||
        battle.has_dispute() || battle.has_settlement()) {
      continue;
    }
    for (const Side side : context.board().sides()) {
      const SideKnowledge knowledge = context.knowledge(side);
      const Formation* helper =
          is_left_to_dice(context.rules(), battle) || acts_on_orders(knowledge)
              ? willing_helper(knowledge, battle.area())
              : nullptr;
      if (helper != nullptr) {
        engage(context, side, *helper, battle.area());
        return AutoStepResult::kActed;
      }
    }
  }
  return AutoStepResult::kNotDue;
}

}  // namespace vedette::rules
