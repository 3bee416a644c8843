#pragma once

#include <string>

// Each benchmark prints lines of JSON. `program` is the server to measure.
namespace vedette::bench {

/// Measures the heaviest requests on campaigns at the stated limits, and how long they delay a
/// player of another campaign.
void measure_limits(const std::string& program);
/// Measures the cost of ten times the formations, the area, the history, the rounds and the
/// photographs, or of `only` one of those.
void measure_growth(const std::string& program, const std::string& only);

}  // namespace vedette::bench
