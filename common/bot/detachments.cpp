#include "common/bot/detachments.h"

#include <algorithm>
#include <ranges>

#include "common/bot/analysis/tuning.h"
#include "common/orders/authority.h"
#include "common/orders/reorganising.h"
#include "common/orders/replacing.h"

namespace vedette::bot {
namespace {

/// Returns both parts of each formation that has been split on the card.
Strings split_on(int card, std::span<const wire::Report> log) {
  Strings names;
  for (const wire::Report& report : log | std::views::reverse) {
    if (report.card() != card) {
      break;
    }
    if (const wire::Reorganised& change = report.fact().reorganised();
        change.kind() == wire::Reorganised::DETACH) {
      names.insert(names.end(), {change.from(), change.to()});
    }
  }
  return names;
}

}  // namespace

std::vector<wire::Detach> possible_detachments(const SideKnowledge& knowledge,
                                               std::span<const wire::Report> log) {
  const wire::Rules& rules = knowledge.board.rules();
  if (!rules.reorganise() ||
      formations_in_field(knowledge.army) >= formation_limit(rules, knowledge.army)) {
    return {};
  }
  const int card = knowledge.table.card_number();
  const Strings done = split_on(card, log);
  std::vector<wire::Detach> detachments;
  for (const Formation& formation : knowledge.army.formations()) {
    if (!manoeuvres(knowledge, formation) || formation.units_size() < 2 ||
        contains(done, formation.name())) {
      continue;
    }
    // The losses may all be this unit's, and a remnant would be merged straight back.
    const wire::Unit& weakest = *std::ranges::min_element(formation.units(), {}, &wire::Unit::sp);
    if (weakest.sp() <= tuning::kRemnant * (weakest.sp() + sp_missing(formation))) {
      continue;
    }
    wire::Detach detach;
    detach.set_formation(formation.name());
    // The name of a lost formation cannot be used again, and this one never recurs.
    detach.set_name(fmt::format("Detachment {}-{}", formation.number(), card));
    detach.add_units(weakest.name());
    if (is_allowed(check_detach(knowledge, detach))) {
      detachments.push_back(std::move(detach));
    }
  }
  return detachments;
}

}  // namespace vedette::bot
