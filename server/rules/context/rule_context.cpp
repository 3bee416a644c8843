#include "server/rules/context/rule_context.h"

#include <optional>

#include "server/rules/context/fog.h"

namespace vedette::rules {

void RuleContext::emit(wire::Fact fact) {
  if (!reason_.empty()) {
    fact.set_reason(std::exchange(reason_, {}));
  }
  if (const std::optional<int> scripted = chance_.take_scripted_count()) {
    fact.set_scripted_draws(*scripted);
  }
  for (journal::Event& event : address_fact(board(), position(), std::move(fact))) {
    event.set_aftermath_of(aftermath_of_);
    game_.apply(event);
    observer_(std::move(event));
  }
}

}  // namespace vedette::rules
