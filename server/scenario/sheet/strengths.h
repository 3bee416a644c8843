#pragma once

#include <optional>
#include <string_view>

namespace vedette::scenario {

/// A cell's figure as it stands: "5", "5 SP" or "5.0"; or of men, "4,200" or "c. 4200 men".
std::optional<int> parse_strength(std::string_view cell, bool is_in_men);
/// To the nearest, and at least 1 for any men at all.
int sp_for_men(int men, int men_per_sp);

}  // namespace vedette::scenario
