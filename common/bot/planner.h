#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "common/orders/steps.h"
#include "proto/wire/report.pb.h"

namespace vedette::bot {

/// The step that does most for the side's chances, for the point that it costs. Empty if it is
/// better to stand still.
std::optional<Step> planned_step(const Outlook& outlook, std::span<const wire::Report> log,
                                 std::uint64_t seed);

}  // namespace vedette::bot
