#pragma once

#include <cstdint>
#include <string_view>

#include "common/terms/refusal.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

/// What a kind of campaign has. Nothing else compares one mode with another.
struct Mode {
  /// As a scenario and JSON have it.
  std::string_view keyword;
  /// With sides and cards. Without one, it is a ladder.
  bool has_map;
  bool has_fog;
  /// Without them, armies are of units whose losses last.
  bool has_platoons;
};

const Mode& mode_of(const wire::Setting& setting);

/// The campaigns in which an order, a ruling or a house rule has a meaning.
enum class Scope : std::uint8_t { kAll, kOnMap, kWithUnits, kWithPlatoons, kLadder, kCombined };

MaybeRefusal check_scope(Scope scope, const Mode& mode);

/// What the umpire types to give a player's order.
inline std::string_view proxy_words(const Mode& mode) {
  return mode.has_map ? R"("as red" or "as black")" : R"("as PLATOON")";
}

}  // namespace vedette
