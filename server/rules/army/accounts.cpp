#include "server/rules/army/accounts.h"

#include <algorithm>

#include "common/base/limits.h"
#include "server/rules/context/realm_facts.h"

namespace vedette::rules {

wire::ResourceChanged account_line(Side side, const wire::Sum& change,
                                   wire::ResourceChanged::Cause cause, const std::string& note) {
  wire::ResourceChanged line;
  line.set_side(side);
  line.set_resource(change.resource());
  line.set_change(change.amount());
  line.set_cause(cause);
  line.set_note(note);
  return line;
}

void enter_in_account(RuleContext& context, wire::ResourceChanged line) {
  const int held = amount_of(context.army(line.side()).resources(), line.resource());
  line.set_total(
      std::clamp(held + line.change(), -limits::kResourceAmount, limits::kResourceAmount));
  line.set_change(line.total() - held);
  if (line.change() != 0 || line.has_unpaid()) {
    context.emit(facts::resource_changed(line));
  }
}

}  // namespace vedette::rules
