#pragma once

#include <cstdint>
#include <vector>

#include "common/bot/heuristic/situation.h"

namespace vedette::bot {

/// Some formations gathering to attack one area together.
struct Assault {
  enum class Stage : std::uint8_t {
    /// Its formations are still coming up, or wait for a card with a point for each.
    kGather,
    kScout,
    kStrike,
  };

  Area target = wire::NO_AREA;
  /// The strongest first.
  std::vector<const Column*> columns{};
  Stage stage = Stage::kGather;
  /// For each point that it has yet to cost.
  double worth = 0;
};

/// The best on each enemy that is worth attacking, and on each battle that can still be joined.
std::vector<Assault> plan_assaults(const Situation& situation);

}  // namespace vedette::bot
