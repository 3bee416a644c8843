#pragma once

#include <cstddef>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "common/orders/side_knowledge.h"
#include "proto/journal/record.pb.h"
#include "server/store/data_folder.h"

namespace vedette::bench {

using Codes = PerSide<std::string>;

/// With no limit on packs or battles, so that it lasts until an army breaks.
journal::Scenario long_frontier();
/// The same with no blunders. Sides that only move then fight no battles, and it never ends.
journal::Scenario endless_frontier();
/// With open ground added to the east and south until it has ten times the area.
journal::Scenario ten_times_the_area(journal::Scenario scenario);
/// As many places as there can be, each linked to eight others.
journal::Scenario on_most_places(journal::Scenario scenario);

/// A legal move of a random formation, or the end of the card if it has none.
wire::Order random_move(const SideKnowledge& knowledge, std::uint64_t revision,
                        std::mt19937& random);

/// Stores campaigns that have begun, and have been played at random until they hold `events`.
std::vector<Codes> stock_folder(const store::DataFolder& folder, const journal::Scenario& scenario,
                                int campaigns, std::size_t events = 0);

/// Each formation is there ten times over. They must be ones that their side deploys.
journal::Scenario ten_times_the_formations(journal::Scenario scenario);

/// Drawn at ten times the area, so that its towns are that much further apart. It must be of
/// squares.
journal::Scenario on_a_larger_scale(journal::Scenario scenario);

}  // namespace vedette::bench
