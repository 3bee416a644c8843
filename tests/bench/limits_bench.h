#pragma once

#include <string>

/// Each prints lines of JSON. `program` is the server to measure.
namespace vedette::bench {

/// The heaviest requests on campaigns at the stated limits, and what they cost a player of another.
void measure_limits(const std::string& program);
/// The cost of ten times the formations, the area, the history and the rounds.
void measure_growth(const std::string& program);

}  // namespace vedette::bench
