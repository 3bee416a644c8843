#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/wire/setting.pb.h"

namespace vedette {

bool is_passable(wire::Terrain terrain);
/// Returns the points that it takes to enter the terrain (rule 29).
int cost_of(wire::Terrain terrain, const wire::Rules& rules);
std::string_view terrain_name(wire::Terrain terrain);
/// Returns the word that a scenario gives as a place's terrain.
std::string terrain_word(wire::Terrain terrain);
/// Returns the character that a scenario's map uses for the terrain.
char terrain_symbol(wire::Terrain terrain);
std::optional<wire::Terrain> parse_terrain(char32_t symbol);

}  // namespace vedette
