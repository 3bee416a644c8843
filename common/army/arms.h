#pragma once

#include <cstdint>
#include <string_view>

#include "common/protocol/repeated.h"
#include "proto/wire/basics.pb.h"

namespace vedette {

/// The kinds of troops that have a symbol. An arm has no effect on play.
enum class Arm : std::uint8_t { kInfantry, kCavalry, kArtillery, kArmour };

std::string_view keyword(Arm arm);
/// Judges by the words in the unit's type. A type with no known word counts as infantry.
Arm arm_of(const wire::Unit& unit);
/// Returns the arm that has the most SP.
Arm main_arm(const Repeated<wire::Unit>& units);

}  // namespace vedette
