#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "common/base/clock.h"
#include "common/protocol/refusal.h"
#include "proto/wire/setting.pb.h"

/// A deadline is a length of time, or a moment of every week in the club's time zone (campaign
/// rule 23).
namespace vedette {

/// Sets the deadline from text such as "48h" or "Thursday 19:00". A weekly one may be followed by
/// the time zone.
MaybeRefusal set_deadline(wire::Rules& rules, std::string_view text);
MaybeRefusal set_time_zone(wire::Rules& rules, std::string_view text);
/// Returns whether the text is a deadline, whatever the limits and the other rules allow.
bool is_deadline(std::string_view text);
/// Returns text that `set_deadline` reads back. The rules must have a deadline.
std::string deadline_value(const wire::Rules& rules);

/// Returns when the time that starts now runs out.
Time next_deadline(const wire::Rules& rules, Time now);
/// Returns the time that much later. A weekly deadline that moves by whole days keeps its hour.
Time put_off(const wire::Rules& rules, Time due, std::chrono::seconds delay);

}  // namespace vedette
