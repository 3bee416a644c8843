#pragma once

#include <string>

namespace vedette::bench {

/// Plays each level against random play and the levels below it, half the games in each colour.
/// Prints a line of JSON for each pair.
void measure_bot(const std::string& scenario_name, int games);

/// Prints the CPU time of a simulated campaign on larger copies of "frontier", against the
/// original.
void measure_simulation();

}  // namespace vedette::bench
