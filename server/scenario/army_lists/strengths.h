#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "server/scenario/army_lists/headings.h"

namespace vedette::scenario {

/// A figure this large is more likely to be men than SP.
inline constexpr int kSurelyMen = 100;

/// Reads a strength in SP, such as "5", "5 SP" or "5.0", or one in men, such as "4,200" or "c. 4200
/// men".
std::optional<int> parse_strength(std::string_view cell, bool is_in_men);
/// Reads a strength in SP or else in men.
std::optional<int> parse_figure(std::string_view cell);
/// Splits a cell such as "5-4-3", or takes the men from one such as "24 officers, 560 men". It
/// gives nothing for a date, a sum or a product, of which no one figure is the strength.
Strings figures_in(std::string_view cell);
bool is_iso_date(std::string_view cell);

/// Returns the figure that the options pick from a cell, or else the cell itself. It is empty if
/// the cell says that the strength is not known.
std::string picked_figure(const std::string& cell, const ArmyListOptions& options);
/// Returns the sum of the row's columns of strengths, or the first of its cells that is no figure.
std::string strength_text(const SheetRow& row, const ArmyListTable& table,
                          const ArmyListOptions& options);

/// Returns true if a published total agrees with a sum, apart from rounding and staffs that are not
/// listed.
bool is_about(int total, std::int64_t sum);
/// Converts men to the nearest number of SP, which is at least 1 for any men at all.
int sp_for_men(int men, int men_per_sp);

}  // namespace vedette::scenario
