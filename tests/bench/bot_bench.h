#pragma once

#include <string>

namespace vedette::bench {

/// Plays each level against random play and the levels below it, taking each side in turn.
/// Prints a line of JSON for each pair.
void measure_bot(const std::string& scenario_name, const std::string& pace, int games);

/// Prints the CPU time of a simulated campaign on larger copies of "frontier", against the
/// original.
void measure_simulation();

}  // namespace vedette::bench
