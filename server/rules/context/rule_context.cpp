#include "server/rules/context/rule_context.h"

#include <optional>

#include "common/rulebook/house_rules.h"
#include "server/rules/context/fog.h"
#include "server/rules/context/spotting.h"

namespace vedette::rules {

void RuleContext::emit(wire::Fact fact) {
  if (!reason_.empty()) {
    fact.set_reason(std::exchange(reason_, {}));
  }
  if (const std::optional<int> scripted = chance_.take_scripted_count()) {
    fact.set_scripted_draws(*scripted);
  }
  const std::optional<wire::Fact> cause =
      (has_watchers(rules(), table()) || fact.has_treaty()) && !fact.has_spotted()
          ? std::optional{fact}
          : std::nullopt;
  for (journal::Event& event : address_fact(board(), position(), std::move(fact))) {
    emit_addressed(std::move(event));
  }
  if (cause) {
    for (wire::Fact& change : changes_in_sight(board(), position(), *cause)) {
      emit(std::move(change));
    }
  }
}

void RuleContext::emit_addressed(journal::Event event) {
  event.set_aftermath_of(aftermath_of_);
  game_.apply(event);
  observer_(std::move(event));
}

}  // namespace vedette::rules
