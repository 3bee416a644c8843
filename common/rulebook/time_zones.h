#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "common/base/clock.h"
#include "common/base/words.h"

namespace vedette {

/// A reading of the clocks in some time zone.
using LocalTime = std::chrono::local_seconds;

/// Returns the IANA's names, such as "Europe/London". The functions below take one of these, and
/// treat any other name as UTC, since a later database may have dropped it.
Strings time_zone_names();

LocalTime to_local(Time time, std::string_view zone);
/// A reading that the clocks skip becomes the moment of the change, and of two the later is taken.
Time from_local(LocalTime reading, std::string_view zone);

/// Formats a time as "Thu 19 Mar 19:05 GMT".
std::string deadline_time_text(Time time, std::string_view zone);

}  // namespace vedette
