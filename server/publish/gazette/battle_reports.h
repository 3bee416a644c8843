#pragma once

#include <map>
#include <optional>
#include <string>

#include "server/publish/gazette/editions.h"

namespace vedette::publish {

/// A battle that has been fought, as far as one reader knows it, and with any amendment.
struct FoughtBattle {
  /// The public may know no more of it than its number.
  wire::Battle battle;
  wire::Result result;
  /// These SP are absent if the reader does not know them.
  std::optional<wire::Tally> fielded{};
  wire::Tally left{};
  /// True if the winner has been changed, so that the retreats in the log no longer stand.
  bool is_overturned = false;
};

/// The key is the battle's number.
using FoughtBattles = std::map<int, FoughtBattle>;
FoughtBattles fought_battles(LiveReports log);

/// Returns text such as "The battle of Ligny", for a battle that nobody has named.
std::string default_name(const Board& board, const FoughtBattle& fought);
/// Returns text such as "France wins at Ligny".
std::string battle_headline(const Board& board, const FoughtBattle& fought);
/// Tells who fought, who won and at what cost, in the past tense.
std::string battle_paragraph(const Board& board, const FoughtBattle& fought);

}  // namespace vedette::publish
