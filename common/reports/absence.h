#pragma once

#include <span>
#include <vector>

#include "common/terms/sides.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// The reports of the latest cards that were played on the standing orders of the side, or of that
/// command of it: of every run since it last did anything itself, or of its time away. Empty if
/// there have been none.
std::vector<const wire::Report*> latest_absence(Side side, std::string_view command,
                                                std::span<const wire::Report> log);

}  // namespace vedette
