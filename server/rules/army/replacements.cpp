#include "server/rules/army/replacements.h"

#include "common/orders/replacing.h"
#include "server/rules/army/accounts.h"
#include "server/rules/army/rebuilding.h"

namespace vedette::rules {

MaybeRefusal draw_replacements(RuleContext& context, const Actor& actor,
                               const wire::Replace& order) {
  if (auto refusal = check_replace(context.knowledge(actor), order)) {
    return refusal;
  }
  take_replacements(context, actor.side,
                    *find_formation(context.army(actor.side), order.formation()), order.sp());
  return kAllowed;
}

void take_replacements(RuleContext& context, Side side, const Formation& formation, int sp) {
  for (const wire::Sum& price : price_of_replacements(context.board().setting(), sp)) {
    enter_in_account(context, account_line(side, make_sum(price.resource(), -price.amount()),
                                           wire::ResourceChanged::REPLACEMENTS, formation.name()));
  }
  rebuild(context, side, formation, sp, wire::StrengthChanged::REPLACEMENTS);
}

}  // namespace vedette::rules
