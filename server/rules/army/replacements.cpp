#include "server/rules/army/replacements.h"

#include "common/orders/replacing.h"
#include "server/rules/army/rebuilding.h"

namespace vedette::rules {

MaybeRefusal draw_replacements(RuleContext& context, const Actor& actor,
                               const wire::Replace& order) {
  if (auto refusal = check_replace(context.knowledge(actor), order)) {
    return refusal;
  }
  rebuild(context, actor.side, *find_formation(context.army(actor.side), order.formation()),
          order.sp(), wire::StrengthChanged::REPLACEMENTS);
  return kAllowed;
}

}  // namespace vedette::rules
