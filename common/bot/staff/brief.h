#pragma once

#include <span>
#include <vector>

#include "common/bot/staff/atlas.h"
#include "common/bot/staff/intelligence.h"

namespace vedette::bot {

/// What every level decides from.
struct Brief {
  Outlook outlook;
  std::span<const wire::Report> log;
  Intelligence enemy;
  Atlas& atlas;
};

/// The latest step of the formation, or of any if none is named, unless there has been news since.
const wire::Moved* step_just_taken(const Brief& brief, std::string_view formation = {});

std::vector<Area> towns_lacked(const Outlook& outlook);

/// Rule 20.
std::vector<Area> locked_areas(const Outlook& outlook);

}  // namespace vedette::bot
