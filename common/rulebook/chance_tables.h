#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/words.h"
#include "common/terms/refusal.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

/// Rules 9, 10 and 13: what each card and each die gives, as the house has it.

inline constexpr std::array<std::string_view, 13> kRankSymbols{"A", "2", "3",  "4", "5", "6", "7",
                                                               "8", "9", "10", "J", "Q", "K"};

/// Fills in each table that is empty.
wire::Rules with_usual_tables(wire::Rules rules);

/// The chance that a reconnaissance ends so.
double share_of_findings(const wire::Rules& rules, wire::Rules::Finding finding);

/// As it is typed: "3", "each", "freeze 4".
std::string grant_word(const wire::Grant& grant);
std::string finding_word(wire::Rules::Finding finding);

/// One table as text.
struct ChanceTable {
  std::string key;
  /// Cards, or rolls.
  Strings rows;
  /// What each row gives.
  Strings values;
};
std::vector<ChanceTable> chance_tables(const wire::Rules& rules);
/// What its rows may be, as a sentence.
std::string_view table_purpose(std::string_view key);
/// With neighbours that give the same run together, as "2-10".
ChanceTable in_runs(const ChanceTable& table);

/// The places of one row, or of a range, in the table that has that key. Empty if there is none.
std::vector<std::size_t> rows_named(std::string_view key, std::string_view rows);
MaybeRefusal set_rows(wire::Rules& rules, std::string_view key, std::string_view rows,
                      std::string_view value);

}  // namespace vedette
