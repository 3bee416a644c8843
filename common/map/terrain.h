#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/wire/setting.pb.h"

namespace vedette {

bool is_passable(wire::Terrain terrain);
/// Rule 29: the points that it takes to enter it.
int cost_of(wire::Terrain terrain, const wire::Rules& rules);
std::string_view terrain_name(wire::Terrain terrain);
/// As a place has it.
std::string terrain_word(wire::Terrain terrain);
/// As in a scenario's map.
char terrain_symbol(wire::Terrain terrain);
std::optional<wire::Terrain> parse_terrain(char32_t symbol);

}  // namespace vedette
