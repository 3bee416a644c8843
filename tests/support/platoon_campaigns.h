#pragma once

#include <memory>
#include <string>

#include "tests/support/scenario_spec.h"
#include "tests/support/world.h"

namespace vedette::test {

// These make campaigns of the Drill faction. Its platoons have a regular commander; S1 veteran, S2
// regular and S3 irregular; and AC1, T1 to T3, M1, H1 and G1. On its tables a 3 does nothing.

/// Returns a `[[platoons]]` entry with a typed roster, so that drawing it up rolls nothing.
std::string typed_platoon(const std::string& name,
                          const std::string& keys = "commander = 'regular'");
/// Returns a ladder of 8 rounds with these entries.
std::string drill_ladder_text(const std::string& platoons);
/// Starts a ladder. `names` and `dice` have spaces between, and every die after those is a 3.
std::unique_ptr<World> drill_ladder(const std::string& names, const std::string& dice = "");
/// Returns platoons on the default map, where `red` and `black` are like "Alpha B2; Able A1".
std::string drill_combined_text(const ScenarioSpec& spec);
std::unique_ptr<World> drill_combined(ScenarioSpec spec);

/// Sums a roster up as "Reg Vet/Reg/Irr; out AC1 T1; extra cTank; late 1; streak 2", leaving out
/// what is empty.
std::string roster_summary(const Peer& peer, const std::string& platoon);
/// Has the umpire make the fixture and report it. `result` is like "winner Alpha; lost Bravo T1".
void play_game(World& world, const std::string& fixture, const std::string& result);
/// Has the umpire draft and send the result.
void report_game(World& world, int battle, const std::string& result);

/// Returns the faction "Book": S1 (veteran, 10 men), S2 (regular, 8 men) and H1. Table 1 is a D66
/// with each kind of entry, and does nothing from 31 to 55.
std::string book_faction();
/// Starts a ladder of Alpha and Bravo, both of Book and with typed rosters. Every die after these
/// is a 3. `rules` has a line for each rule.
std::unique_ptr<World> book_ladder(const std::string& dice, const std::string& rules = "");
/// Returns what "roster" shows, with single spaces.
std::string roster_words(Peer& peer, const std::string& platoon);

}  // namespace vedette::test
