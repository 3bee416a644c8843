#pragma once

#include <optional>
#include <string_view>

#include "proto/wire/setting.pb.h"

namespace vedette {

bool is_passable(wire::Terrain terrain);
std::string_view terrain_name(wire::Terrain terrain);
/// As in a scenario's map.
char terrain_symbol(wire::Terrain terrain);
std::optional<wire::Terrain> parse_terrain(char32_t symbol);

}  // namespace vedette
