#pragma once

#include <map>
#include <span>

#include "common/game/outlook.h"
#include "proto/wire/report.pb.h"

namespace vedette::bot {

/// The SP that the enemy is believed to have, by area.
using Estimates = std::map<Area, int>;

/// From recent sightings and from battles. Where the strength was not seen, the enemy is taken to
/// be built like this side's own army.
Estimates estimate_enemy(const Outlook& outlook, std::span<const wire::Report> log);

}  // namespace vedette::bot
