#pragma once

#include <cstddef>
#include <span>

#include "common/crypto/draw.h"
#include "common/game/cards.h"
#include "common/game/sides.h"

namespace vedette::rules {

/// Where the rules get their cards and dice.
class Chance {
 public:
  virtual ~Chance() = default;

  /// From 1 to 6.
  int roll(Stream stream) { return roll_die(stream, kUsualFaces); }
  virtual int roll_die(Stream stream, int faces) = 0;
  virtual Card draw_card(std::span<const Card> left) = 0;
  /// In [0, choices), for what is random without being a die.
  virtual std::size_t pick(Stream stream, std::size_t choices) = 0;
};

/// For rolls that only that side hears of. With no side, they are open.
constexpr Stream dice_stream_of(Side side) {
  if (!is_side(side)) {
    return Stream::kOpenDice;
  }
  return side == wire::RED ? Stream::kRedDice : Stream::kBlackDice;
}

}  // namespace vedette::rules
