#pragma once

#include <cstdint>

#include "proto/journal/record.pb.h"

namespace vedette::school {

/// A made-up scenario, of any shape and under any of the usual house rules. In most the two
/// halves are alike, and in the rest a stronger side invades a weaker.
journal::Scenario exercise(std::uint64_t seed);

}  // namespace vedette::school
