#pragma once

#include <cstdint>
#include <string_view>

#include "common/base/words.h"

namespace vedette::bot {

/// The bot's levels of skill.
enum class Level : std::uint8_t {
  /// Each formation heads for the nearest town that it lacks, and attacks unless outnumbered by a
  /// quarter.
  kEasy,
  /// The bot values every step by what it does for the chance of winning.
  kNormal,
  /// Trained neural networks choose the steps, the marches and the detachments. The bot also
  /// regroups units and chooses its retreats.
  kHard,
};

inline constexpr Level kDefaultLevel = Level::kNormal;

std::string_view level_name(Level level);
Strings level_names();
/// Throws a Failure unless `name` is one of `level_names()`.
Level parse_level(std::string_view name);

/// The settings of one bot.
struct BotOptions {
  Level level = kDefaultLevel;
  /// The seed settles close choices, so that an opponent cannot learn them. It must stay the same
  /// throughout the deployment.
  std::uint64_t seed = 0;
  /// True if the bot leaves battles until the cards halt, as a club does. Otherwise it offers dice
  /// at once.
  bool leaves_battles_until_halt = false;
};

}  // namespace vedette::bot
