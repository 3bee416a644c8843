#pragma once

#include <string>

// Each benchmark prints lines of JSON. `program` is the server to measure.
namespace vedette::bench {

/// Measures the heaviest requests on campaigns at the stated limits, and how long they delay a
/// player of another campaign.
void measure_limits(const std::string& program);
/// Measures the cost of ten times the formations, the area, the history and the rounds.
void measure_growth(const std::string& program);

}  // namespace vedette::bench
