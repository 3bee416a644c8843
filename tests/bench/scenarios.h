#pragma once

#include "proto/journal/record.pb.h"

// The scenarios that the benchmarks play, and ways to make them larger.
namespace vedette::bench {

/// Returns "frontier" with no limit on packs or battles, so that it lasts until an army breaks.
journal::Scenario long_frontier();
/// Returns the long frontier with no blunders. Sides that only move then fight no battles, so the
/// campaign never ends.
journal::Scenario endless_frontier();
/// Returns an open map with that many listed sides of four formations each, which never ends
/// either.
journal::Scenario endless_powers(int sides);

/// Adds open ground to the east and south until the map has ten times the area.
journal::Scenario ten_times_the_area(journal::Scenario scenario);
/// Redraws a map of squares at ten times the area, so that its towns are further apart too.
journal::Scenario on_a_larger_scale(journal::Scenario scenario);
/// Replaces the map with as many places as a map may have, each linked to eight others.
journal::Scenario with_max_places(journal::Scenario scenario);
/// Makes ten of each formation. The formations must be ones that their side deploys.
journal::Scenario ten_times_the_formations(journal::Scenario scenario);

}  // namespace vedette::bench
