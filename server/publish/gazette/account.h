#pragma once

#include <vector>

#include "server/publish/gazette/battle_reports.h"
#include "server/publish/gazette/deeds.h"

namespace vedette::publish {

/// An edition's reports, told as prose in the order in which things happened.
struct Account {
  /// A passage tells of one battle, or of the marches between two.
  struct Passage {
    /// The number is 0 for marches.
    int battle = 0;
    Strings paragraphs;
  };

  std::vector<Passage> passages;
  /// These are all the marches and retreats, for the map.
  std::vector<Deed> marches;
};

/// `battles` are those of the whole log, so that a later amendment counts.
Account account_of(const Board& board, LiveReports reports, const FoughtBattles& battles);

}  // namespace vedette::publish
