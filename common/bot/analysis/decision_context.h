#pragma once

#include <span>
#include <vector>

#include "common/bot/analysis/enemy_tracker.h"
#include "common/bot/analysis/path_cache.h"

namespace vedette::bot {

/// The inputs from which the bot, at any level, chooses one order.
struct DecisionContext {
  SideKnowledge knowledge;
  std::span<const wire::Report> log;
  EnemyEstimate enemy;
  PathCache& paths;
};

/// Returns the latest step of the formation, or of any formation if none is named. Returns null if
/// that step is old, or a scouting, a capture or the end of a battle has been reported since.
const wire::Moved* recent_step(const DecisionContext& context, std::string_view formation = {});

/// Returns the towns that, as far as the side knows, are neutral or the enemy's.
std::vector<Area> towns_lacked(const SideKnowledge& knowledge);

/// Returns the areas that hold a formation in battle, which no step may enter (rule 20).
std::vector<Area> locked_areas(const SideKnowledge& knowledge);

}  // namespace vedette::bot
