#pragma once

#include <cstdint>
#include <string_view>

#include "common/protocol/refusal.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

/// Describes what one mode of campaign (map, ladder or combined) has. Code asks these traits, and
/// never compares one mode with another.
struct ModeTraits {
  /// The mode's name in scenario files and JSON.
  std::string_view keyword;
  /// True if the campaign has a map, two sides and cards. A campaign without a map is a ladder.
  bool has_map;
  bool has_fog;
  /// True if players have platoons with rosters. Otherwise armies consist of units whose losses
  /// last.
  bool has_platoons;
};

const ModeTraits& mode_of(const wire::Setting& setting);

/// Says in which modes an order, a ruling or a house rule has a meaning.
enum class ModeScope : std::uint8_t { kAll, kOnMap, kWithUnits, kWithPlatoons, kLadder, kCombined };

MaybeRefusal check_scope(ModeScope scope, const ModeTraits& mode);

/// Returns the words that the umpire types before a player's order to give it on their behalf.
std::string act_for_prefixes(const wire::Setting& setting);

}  // namespace vedette
