#pragma once

#include <cstdint>

#include "proto/journal/record.pb.h"

namespace vedette::training {

/// Returns a made-up scenario, of any shape and under any of the common house rules. In most the
/// two halves are alike, and in the rest a stronger side invades a weaker.
journal::Scenario random_scenario(std::uint64_t seed);

}  // namespace vedette::training
