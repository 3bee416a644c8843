#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "client/seat/grammar/command.h"
#include "common/orders/ruling_traits.h"

namespace vedette::client {

/// The rest of the line, as that kind of ruling treats it.
Parameter<std::string> reason_for(umpire::Ruling::KindCase kind);
/// A person is asked the question, if there is one, under the server's preview.
Plan plan_ruling(const umpire::Ruling& ruling, std::string_view question);

/// Like `declare`, with its scope and its reason from the ruling's traits. `make` gives the message
/// that `part` holds.
template <typename Message, typename Make, typename... T>
Command declare_ruling(Command command, Message* (umpire::Ruling::*part)(),
                       std::string_view question, Make make, const Parameter<T>&... parameters) {
  umpire::Ruling blank;
  std::invoke(part, blank);
  if (command.scope == Scope::kAll) {
    command.scope = traits_of(blank.kind_case()).scope;
  }
  command.outlasts_the_end = traits_of(blank.kind_case()).outlasts_the_end;
  const auto plan = [part, question, make](const Context& context, T... values,
                                           const std::string& reason) {
    umpire::Ruling ruling;
    *std::invoke(part, ruling) = make_from(make, context, values...);
    ruling.set_reason(reason);
    return plan_ruling(ruling, question);
  };
  return declare(std::move(command), plan, parameters..., reason_for(blank.kind_case()));
}

/// For a ruling that has no parts.
template <typename Message>
Message bare() {
  return {};
}

}  // namespace vedette::client
