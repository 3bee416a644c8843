#pragma once

#include <exception>
#include <string_view>

#include "common/protocol/refusal.h"

namespace vedette::client {

/// Tests look for these words, so that a bug cannot pass for an ordinary refusal.
inline constexpr std::string_view kDisplayFailure = "A bug in Vedette keeps this from being shown";

/// Returns what a client says before it goes on, since a failure to show one thing leaves the rest
/// usable.
inline Refusal display_failure(const std::exception& error) {
  return refuse(Refusal::BAD_REQUEST, "{}: {}", kDisplayFailure, error.what());
}

}  // namespace vedette::client
