#pragma once

#include <cstdint>

#include "proto/journal/record.pb.h"

namespace vedette::school {

/// A made-up scenario, of any shape and under any of the usual house rules. Its two halves are
/// alike, so that neither side starts ahead.
journal::Scenario exercise(std::uint64_t seed);

}  // namespace vedette::school
