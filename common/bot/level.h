#pragma once

#include <cstdint>
#include <string_view>

#include "common/base/words.h"

namespace vedette::bot {

enum class Level : std::uint8_t {
  /// Each formation heads for the nearest town that it lacks, and attacks unless outnumbered by a
  /// quarter.
  kEasy,
  /// It weighs every step by what it does for the chance of winning.
  kNormal,
  /// It picks its steps by a judgement learnt in play, and regroups its units where the rules
  /// allow.
  kHard,
};

inline constexpr Level kDefaultLevel = Level::kNormal;

std::string_view level_name(Level level);
Strings level_names();
/// Throws a Failure unless it is one of `level_names`.
Level parse_level(std::string_view name);

struct Character {
  Level level = kDefaultLevel;
  /// Settles close choices, so that an opponent cannot learn them. It must last the deployment.
  std::uint64_t seed = 0;
  /// As a club does. Otherwise it offers dice at once.
  bool leaves_battles_until_halt = false;
};

}  // namespace vedette::bot
