#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "common/base/words.h"

namespace vedette::scenario {

/// These functions know what the words of an order of battle mean.

using WordList = std::span<const std::string_view>;

/// Replaces the full-width letters and digits of East Asian keyboards by the ordinary ones.
std::string to_half_width(std::string_view text);
/// Splits a cell at spaces and punctuation, and folds its case.
Strings cell_words(std::string_view cell);
bool has_word(std::string_view cell, WordList words);
/// Returns a key that is the same for names that differ only in letter case, accents, spaces or
/// stops.
std::string name_key(std::string_view name);

/// A rank is a level's distance from the top: an army has 0, a corps 1, and so on down.
inline constexpr int kArmyRank = 0;
inline constexpr int kDivisionRank = 4;
/// Returns the rank of a cell that is only a level's name, such as "Brigade".
std::optional<int> rank_of_level(std::string_view cell);
/// Returns the rank of a name such as "2nd Light Brigade". "Corps artillery" has none.
std::optional<int> rank_in_name(std::string_view name);

/// This says how clearly a cell's words call its row a total.
enum class TotalWording : std::uint8_t { kNone, kMentionsTotal, kIsTotal };
TotalWording total_wording_of(std::string_view cell);

bool is_dash(std::string_view cell);
/// Returns true if a row of this type is a general's or a staff's, and so needs no strength.
bool is_staff_type(std::string_view type);

}  // namespace vedette::scenario
