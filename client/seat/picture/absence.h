#pragma once

#include <span>
#include <vector>

#include "common/orders/outlook.h"
#include "proto/wire/report.pb.h"

namespace vedette::client {

/// The reports of the latest cards that were played on the side's standing orders: of every run
/// since it last did anything itself, or of its time away. Empty if there have been none.
std::vector<const wire::Report*> latest_absence(const Outlook& outlook,
                                                std::span<const wire::Report> log);

}  // namespace vedette::client
