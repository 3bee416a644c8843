#include "common/orders/replacing.h"

#include <algorithm>

#include "common/army/supply.h"
#include "common/map/side_names.h"
#include "common/orders/authority.h"
#include "common/orders/reorganising.h"
#include "common/realm/resources.h"
#include "common/rulebook/house_rules.h"

namespace vedette {
namespace {

int sp_wanted(const Formation& formation) {
  return std::max(0, sp_missing(formation) - formation.stragglers());
}

/// Refuses a draft that is too large, naming the first limit that it breaks.
Refusal refuse_draft(const SideKnowledge& knowledge, const Formation& formation, int sp) {
  const wire::Rules& rules = knowledge.board.rules();
  if (const int wanted = sp_wanted(formation); sp > wanted) {
    const std::string_view stragglers =
        formation.stragglers() > 0 ? ", counting its stragglers" : "";
    return wanted == 0 ? refuse(Refusal::NOTHING_TO_DO, "{} is at full strength{}.",
                                formation.name(), stragglers)
                       : refuse(Refusal::OVER_LIMIT, "{} is only {} SP short{}.", formation.name(),
                                wanted, stragglers);
  }
  if (sp > knowledge.army.replacements()) {
    return refuse(Refusal::OVER_LIMIT, "The pool has {} SP left.", knowledge.army.replacements());
  }
  if (MaybeRefusal refusal =
          check_affordable(knowledge.army, price_of_replacements(knowledge.board.setting(), sp))) {
    return *refusal;
  }
  if (sp > room_in(rules, formation)) {
    return refuse(Refusal::OVER_LIMIT, "{} has room for {} more, since a formation may have {} SP.",
                  formation.name(), room_in(rules, formation), rules.max_formation_sp());
  }
  return refuse(
      Refusal::OVER_LIMIT, "A formation may draw {} SP a turn, and {} has had {}{}.",
      replacement_rate(rules), formation.name(), formation.replaced(),
      formation.has_draft_group() ? ", counting those that it has exchanged units with" : "");
}

}  // namespace

int sp_missing(const Formation& formation) {
  return std::max(0, formation.full_sp() - sp_of(formation.units()));
}

int draft_group_of(const Formation& formation) {
  return formation.has_draft_group() ? formation.draft_group() : formation.number();
}

int replaced_together(const Formation& one, const Formation& other) {
  return one.replaced() + (are_in_one_draft_group(one, other) ? 0 : other.replaced());
}

int max_replacements(const SideKnowledge& knowledge, const Formation& formation) {
  const wire::Rules& rules = knowledge.board.rules();
  return std::min({sp_wanted(formation), knowledge.army.replacements(),
                   replacements_affordable(knowledge.board.setting(), knowledge.army),
                   room_in(rules, formation),
                   std::max(0, replacement_rate(rules) - formation.replaced())});
}

MaybeRefusal check_replace(const SideKnowledge& knowledge, const wire::Replace& replace) {
  if (!knowledge.army.has_replacements()) {
    return refuse(Refusal::NOT_ALLOWED, "{} no replacements in this campaign.",
                  side_subject(knowledge.board, knowledge.army.side(), "has"));
  }
  if (auto refusal = check_may_order(knowledge, replace.formation())) {
    return refusal;
  }
  const Formation& formation = *find_formation(knowledge.army, replace.formation());
  if (formation.status() == Formation::ENGAGED) {
    return refuse_engaged(formation);
  }
  if (formation.cut_off() || find_siege(knowledge.army, formation.area()) != nullptr) {
    return refuse(Refusal::OUT_OF_SUPPLY, "{} is out of supply: the enemy has cut it off.",
                  formation.name());
  }
  if (!Supply{knowledge.board, knowledge.table, knowledge.army}.reaches(formation)) {
    return refuse(Refusal::OUT_OF_SUPPLY,
                  "{} is out of supply: it is more than {} from your towns.", formation.name(),
                  count_of(knowledge.board.rules().supply_range(), "step"));
  }
  if (replace.sp() < 1) {
    return refuse(Refusal::BAD_REQUEST, "Draw at least 1 SP.");
  }
  return replace.sp() <= max_replacements(knowledge, formation)
             ? kAllowed
             : MaybeRefusal{refuse_draft(knowledge, formation, replace.sp())};
}

}  // namespace vedette
