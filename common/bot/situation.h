#pragma once

#include <span>
#include <vector>

#include "common/army/forces.h"
#include "common/bot/intelligence.h"
#include "common/bot/prospects.h"
#include "common/bot/reach.h"

namespace vedette::bot {

/// A formation that the seat can move: its own, and not a garrison or in a battle.
struct Column {
  const Formation* formation;
  int sp;
  Reach reach;
};

/// What is worked out once for each decision.
struct Situation {
  Situation(const Outlook& known, std::span<const wire::Report> log);

  Outlook outlook;
  Intelligence enemy;
  Prospects prospects;
  std::vector<Column> columns;
};

}  // namespace vedette::bot
