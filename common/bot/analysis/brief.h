#pragma once

#include <span>
#include <vector>

#include "common/bot/analysis/atlas.h"
#include "common/bot/analysis/intelligence.h"

namespace vedette::bot {

/// What every level decides from.
struct Brief {
  SideKnowledge knowledge;
  std::span<const wire::Report> log;
  Intelligence enemy;
  Atlas& atlas;
};

/// The latest step of the formation, or of any if none is named, unless there has been news since.
const wire::Moved* step_just_taken(const Brief& brief, std::string_view formation = {});

std::vector<Area> towns_lacked(const SideKnowledge& knowledge);

/// Rule 20.
std::vector<Area> locked_areas(const SideKnowledge& knowledge);

}  // namespace vedette::bot
