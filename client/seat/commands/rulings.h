#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "client/seat/grammar/command_spec.h"
#include "common/orders/ruling_traits.h"

namespace vedette::client {

/// Reads the rest of the line as the reason, in the way that the kind of ruling requires.
Parameter<std::string> reason_for(umpire::Ruling::KindCase kind);
/// Plans the ruling. A person is first asked the question, if there is one, under the server's
/// preview if the seat may see one.
CommandPlan plan_ruling(const ClientState& state, const umpire::Ruling& ruling,
                        std::string_view question);

/// Declares a ruling as `declare` does a command, taking its scope and its reason from the ruling's
/// traits. `make` returns the message that `part` holds.
template <typename Message, typename Make, typename... T>
CommandSpec declare_ruling(CommandSpec command, Message* (umpire::Ruling::*part)(),
                           std::string_view question, Make make,
                           const Parameter<T>&... parameters) {
  umpire::Ruling blank;
  std::invoke(part, blank);
  if (command.scope == ModeScope::kAll) {
    command.scope = traits_of(blank.kind_case()).scope;
  }
  command.allowed_after_end = traits_of(blank.kind_case()).allowed_after_end;
  const auto plan = [part, question, make](const CommandContext& context, T... values,
                                           const std::string& reason) {
    umpire::Ruling ruling;
    *std::invoke(part, ruling) = make_from(make, context, values...);
    ruling.set_reason(reason);
    return plan_ruling(context.state, ruling, question);
  };
  return declare(std::move(command), plan, parameters..., reason_for(blank.kind_case()));
}

/// Makes the message of a ruling that has no parameters.
template <typename Message>
Message bare() {
  return {};
}

}  // namespace vedette::client
