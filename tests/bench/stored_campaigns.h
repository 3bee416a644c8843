#pragma once

#include <cstddef>
#include <random>
#include <string>
#include <vector>

#include "common/orders/side_knowledge.h"
#include "proto/journal/record.pb.h"
#include "server/store/data_folder.h"

namespace vedette::bench {

/// The seat codes of one campaign's two sides.
using SideCodes = PerSide<std::string>;

/// Returns a legal move of a random formation, or the end of the card if none can move.
wire::Order random_move(const SideKnowledge& knowledge, std::uint64_t revision,
                        std::mt19937& random);

/// Stores campaigns that have begun, and have been played at random until they hold `events`.
std::vector<SideCodes> store_campaigns(const store::DataFolder& folder,
                                       const journal::Scenario& scenario, int campaigns,
                                       std::size_t events = 0);

}  // namespace vedette::bench
