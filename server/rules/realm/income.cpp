#include "server/rules/realm/income.h"

#include <algorithm>

#include "server/rules/army/accounts.h"
#include "server/rules/map/occupation.h"
#include "server/rules/realm/strengths.h"

namespace vedette::rules {
namespace {

void collect_yield(RuleContext& context, Side side, const std::string& resource) {
  const int yield = yield_of(context.board(), resource, [&](Area town) {
    return town_owner(context, town) == side && siege_at(context.position(), town) == nullptr;
  });
  enter_in_account(context,
                   account_line(side, make_sum(resource, yield), wire::ResourceChanged::YIELD));
}

void charge_upkeep(RuleContext& context, Side side, const std::string& resource,
                   const wire::Upkeep& upkeep, const Position& battles_of) {
  const int sp = sp_charged(upkeep, context.army(side));
  const int owed = cost_of(upkeep, sp);
  const int paid = std::clamp(amount_of(context.army(side).resources(), resource), 0, owed);
  wire::ResourceChanged line =
      account_line(side, make_sum(resource, -paid), wire::ResourceChanged::UPKEEP, upkeep.tagged());
  if (paid == owed) {
    return enter_in_account(context, std::move(line));
  }
  line.set_unpaid(owed - paid);
  enter_in_account(context, std::move(line));
  const std::int64_t sp_unpaid = sp - std::int64_t{paid} * upkeep.per_sp() / upkeep.cost();
  const auto sp_lost = static_cast<int>((sp_unpaid * upkeep.loss_percent() + 100 - 1) / 100);
  weaken(
      context, side, disengaged_formations(context, side, battles_of),
      [&upkeep](const Formation& formation, const wire::Unit& unit) {
        return is_charged(upkeep, formation, unit);
      },
      sp_lost, wire::StrengthChanged::UNPAID);
}

}  // namespace

void settle_accounts(RuleContext& context, Side side, const Position& battles_of) {
  for (const wire::Resource& resource : context.board().setting().resources()) {
    collect_yield(context, side, resource.name());
    for (const wire::Upkeep& upkeep : resource.upkeep()) {
      charge_upkeep(context, side, resource.name(), upkeep, battles_of);
    }
  }
}

}  // namespace vedette::rules
