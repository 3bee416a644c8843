#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/wire/setting.pb.h"

namespace vedette {

/// The word with which an event table changes the cost of a step along a road.
inline constexpr std::string_view kRoadWord = "road";

/// Returns the usual terrains, and then the map's own.
std::vector<wire::Terrain> terrains_of(const wire::Map& map);
/// Returns null for one of the usual terrains.
const wire::NamedTerrain* find_named_terrain(const wire::Map& map, wire::Terrain terrain);
bool is_passable(const wire::Map& map, wire::Terrain terrain);
/// Returns the points that it takes to enter the terrain, before any event (rule 29).
int cost_of(const wire::Map& map, wire::Terrain terrain, const wire::Rules& rules);
std::string terrain_name(const wire::Map& map, wire::Terrain terrain);
/// Returns the word that a scenario gives as a place's terrain.
std::string terrain_word(const wire::Map& map, wire::Terrain terrain);
/// Returns the character that a scenario's map uses for the terrain.
char terrain_symbol(const wire::Map& map, wire::Terrain terrain);
std::optional<wire::Terrain> parse_terrain(const wire::Map& map, char32_t symbol);

}  // namespace vedette
