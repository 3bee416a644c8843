#include "common/bot/upkeep.h"

#include "common/bot/analysis/tuning.h"
#include "common/bot/deployment.h"
#include "common/bot/realm_policy.h"
#include "common/orders/reorganising.h"
#include "common/orders/replacing.h"

namespace vedette::bot {
namespace {

/// A garrison cannot choose its battles, so replacements are kept for the formations that can.
std::optional<wire::Replace> next_replacement(const SideKnowledge& knowledge,
                                              const Formation& formation) {
  wire::Replace replace;
  replace.set_formation(formation.name());
  replace.set_sp(max_replacements(knowledge, formation));
  return !formation.garrison() && replace.sp() > 0 && is_allowed(check_replace(knowledge, replace))
             ? std::optional{replace}
             : std::nullopt;
}

std::optional<wire::Merge> next_merger(const SideKnowledge& knowledge, const Formation& remnant) {
  if (!knowledge.board.rules().reorganise() ||
      sp_of(remnant.units()) > tuning::kRemnant * remnant.full_sp()) {
    return std::nullopt;
  }
  wire::Merge merge;
  merge.set_from(remnant.name());
  for (const Formation* receiver : stack_at(knowledge.army, remnant.area())) {
    merge.set_into(receiver->name());
    if (is_allowed(check_merge(knowledge, merge))) {
      return merge;
    }
  }
  return std::nullopt;
}

/// The stronger formation takes every unit that it may. The other keeps one, to scout and to hold a
/// town.
std::optional<wire::Transfer> next_regrouping(const SideKnowledge& knowledge,
                                              const Formation& giver) {
  if (!knowledge.board.rules().reorganise() || giver.garrison()) {
    return std::nullopt;
  }
  for (const Formation* taker : stack_at(knowledge.army, giver.area())) {
    if (taker != &giver && sp_of(taker->units()) >= sp_of(giver.units())) {
      if (std::optional<wire::Transfer> transfer = first_transfer(knowledge, giver, *taker)) {
        return transfer;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<wire::Order> upkeep_order(const SideKnowledge& knowledge, Level level) {
  wire::Order order;
  for (const Formation& formation : knowledge.army.formations()) {
    if (const std::optional<wire::Replace> replacement = next_replacement(knowledge, formation)) {
      *order.mutable_replace() = *replacement;
      return order;
    }
    if (const std::optional<wire::Merge> merger = next_merger(knowledge, formation)) {
      *order.mutable_merge() = *merger;
      return order;
    }
    if (const std::optional<wire::Transfer> transfer =
            level == Level::kHard ? next_regrouping(knowledge, formation) : std::nullopt) {
      *order.mutable_transfer() = *transfer;
      return order;
    }
  }
  if (const std::optional<wire::Purchase> purchase = next_purchase(knowledge)) {
    *order.mutable_recruit() = *purchase;
    return order;
  }
  return std::nullopt;
}

}  // namespace vedette::bot
