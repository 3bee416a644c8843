#pragma once

#include <string>

#include "common/protocol/refusal.h"

namespace vedette::client {

/// Returns the refusal's message without any advice on what to type, for somebody who is using
/// buttons or a form.
inline const std::string& message_without_advice(const Refusal& refusal) {
  return refusal.untyped_message().empty() ? refusal.message() : refusal.untyped_message();
}

}  // namespace vedette::client
