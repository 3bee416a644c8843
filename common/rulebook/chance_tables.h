#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/words.h"
#include "common/protocol/refusal.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

/// The chance tables say what each card and each die gives (rules 9, 10 and 13). House rules can
/// change them.

inline constexpr std::array<std::string_view, 13> kRankSymbols{"A", "2", "3",  "4", "5", "6", "7",
                                                               "8", "9", "10", "J", "Q", "K"};

/// Returns the rules with each empty table replaced by its default.
wire::Rules with_default_tables(wire::Rules rules);

/// Returns the probability that a reconnaissance has that finding.
double share_of_findings(const wire::Rules& rules, wire::Rules::Finding finding);

/// Formats the grant as it is typed: "3", "each" or "freeze 4".
std::string grant_word(const wire::Grant& grant);
std::string finding_word(wire::Rules::Finding finding);

/// The table for cards, jokers or reconnaissance, as text that can be shown and edited.
struct ChanceTable {
  std::string key;
  /// The rank or the die roll that names each row.
  Strings rows;
  /// The outcome of each row.
  Strings values;
};
std::vector<ChanceTable> chance_tables(const wire::Rules& rules);
/// Returns a sentence that says what values the table's rows may have.
std::string_view table_purpose(std::string_view key);
/// Returns the table with neighbouring rows of equal value joined into one, such as "2-10".
ChanceTable with_ranges(const ChanceTable& table);

/// Returns the indexes of one row, or of a range of rows, in the table with that key. The list is
/// empty if there is no such row.
std::vector<std::size_t> rows_named(std::string_view key, std::string_view rows);
MaybeRefusal set_rows(wire::Rules& rules, std::string_view key, std::string_view rows,
                      std::string_view value);

}  // namespace vedette
