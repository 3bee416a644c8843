#pragma once

#include <vector>

#include "common/army/forces.h"
#include "common/bot/analysis/brief.h"
#include "common/bot/analysis/prospects.h"
#include "common/bot/analysis/reach.h"

namespace vedette::bot {

/// A formation that the seat can move: its own, and not a garrison or in a battle.
struct Column {
  const Formation* formation;
  int sp;
  const Reach& reach;
};

/// What is worked out once for each decision.
struct Situation {
  explicit Situation(const Brief& brief);

  SideKnowledge knowledge;
  const Intelligence& enemy;
  Prospects prospects;
  /// Added to the points that any errand costs.
  double overhead;
  std::vector<Column> columns;
};

}  // namespace vedette::bot
