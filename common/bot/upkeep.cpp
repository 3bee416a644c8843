#include "common/bot/upkeep.h"

#include "common/bot/dispositions.h"
#include "common/bot/staff/weights.h"
#include "common/orders/reorganising.h"
#include "common/orders/replacing.h"

namespace vedette::bot {
namespace {

/// A garrison cannot choose its battles, so the pool is kept for those that can.
std::optional<wire::Replace> next_draft(const Outlook& outlook, const Formation& formation) {
  wire::Replace replace;
  replace.set_formation(formation.name());
  replace.set_sp(most_replacements(outlook, formation));
  return !formation.garrison() && replace.sp() > 0 && is_allowed(check_replace(outlook, replace))
             ? std::optional{replace}
             : std::nullopt;
}

std::optional<wire::Merge> next_merger(const Outlook& outlook, const Formation& remnant) {
  if (!outlook.board.rules().reorganise() ||
      sp_of(remnant.units()) > weights::kRemnant * remnant.full_sp()) {
    return std::nullopt;
  }
  wire::Merge merge;
  merge.set_from(remnant.name());
  for (const Formation* host : stack_at(outlook.army, remnant.area())) {
    merge.set_into(host->name());
    if (is_allowed(check_merge(outlook, merge))) {
      return merge;
    }
  }
  return std::nullopt;
}

/// The stronger takes all that it may. The other keeps a unit, to scout and to hold a town.
std::optional<wire::Transfer> next_posting(const Outlook& outlook, const Formation& giver) {
  if (!outlook.board.rules().reorganise() || giver.garrison()) {
    return std::nullopt;
  }
  for (const Formation* taker : stack_at(outlook.army, giver.area())) {
    if (taker != &giver && sp_of(taker->units()) >= sp_of(giver.units())) {
      if (std::optional<wire::Transfer> transfer = first_transfer(outlook, giver, *taker)) {
        return transfer;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<wire::Order> upkeep_order(const Outlook& outlook, Level level) {
  wire::Order order;
  for (const Formation& formation : outlook.army.formations()) {
    if (const std::optional<wire::Replace> draft = next_draft(outlook, formation)) {
      *order.mutable_replace() = *draft;
      return order;
    }
    if (const std::optional<wire::Merge> merger = next_merger(outlook, formation)) {
      *order.mutable_merge() = *merger;
      return order;
    }
    if (const std::optional<wire::Transfer> posting =
            level == Level::kHard ? next_posting(outlook, formation) : std::nullopt) {
      *order.mutable_transfer() = *posting;
      return order;
    }
  }
  return std::nullopt;
}

}  // namespace vedette::bot
