#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "proto/wire/basics.pb.h"

namespace vedette {

using wire::Refusal;

/// The outcome of a check: the refusal, or nothing if the request is allowed.
using MaybeRefusal = std::optional<Refusal>;
inline constexpr std::nullopt_t kAllowed = std::nullopt;

inline bool is_allowed(const MaybeRefusal& refusal) {
  return !refusal.has_value();
}

template <typename... Args>
Refusal refuse(Refusal::Code code, fmt::format_string<Args...> text, Args&&... args) {
  Refusal refusal;
  refusal.set_code(code);
  refusal.set_message(fmt::format(text, std::forward<Args>(args)...));
  return refusal;
}

/// Ends the refusal with advice on what to type. A page shows it without that advice.
template <typename... Args>
Refusal with_typing_advice(Refusal refusal, fmt::format_string<Args...> advice, Args&&... args) {
  refusal.set_untyped_message(refusal.message());
  *refusal.mutable_message() += " " + fmt::format(advice, std::forward<Args>(args)...);
  return refusal;
}

/// Gives a refusal whose message says what to type other words, which a page shows instead.
template <typename... Args>
Refusal with_untyped_message(Refusal refusal, fmt::format_string<Args...> text, Args&&... args) {
  refusal.set_untyped_message(fmt::format(text, std::forward<Args>(args)...));
  return refusal;
}

/// Refuses a name that is not among the `known`, and suggests one. `what` completes "There is no
/// ...", as in "Red formation".
Refusal refuse_unknown(std::string_view what, std::string_view name,
                       std::span<const std::string> known);

/// Checks a name that will be stored: it must not be empty or too long, or hold control characters.
MaybeRefusal check_name(std::string_view what, std::string_view name);
MaybeRefusal check_new_name(std::string_view what, std::string_view name,
                            std::span<const std::string> taken);

/// Checks the length of free text, such as chat or an umpire's reason.
MaybeRefusal check_text(std::string_view what, std::string_view text);

}  // namespace vedette
