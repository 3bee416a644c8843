#pragma once

#include <string>
#include <vector>

#include "client/seat/state/client_state.h"
#include "common/base/clock.h"

namespace vedette::client {

/// Returns the deadline that is running, and if it is weekly those of the next weeks too.
std::vector<Time> coming_deadlines(const ClientState& state, Time now);

/// Returns those deadlines in the iCalendar format of RFC 5545.
std::string calendar_file(const std::string& campaign, const std::vector<Time>& deadlines,
                          Time now);

}  // namespace vedette::client
