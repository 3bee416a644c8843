#pragma once

#include <cstddef>
#include <span>

#include "common/crypto/draw.h"
#include "common/game/cards.h"

namespace vedette::rules {

/// Where the rules get their cards and dice.
class Chance {
 public:
  virtual ~Chance() = default;

  /// From 1 to 6.
  virtual int roll(Stream stream) = 0;
  virtual Card draw_card(std::span<const Card> left) = 0;
  /// In [0, choices), for what is random without being a die.
  virtual std::size_t pick(Stream stream, std::size_t choices) = 0;
};

}  // namespace vedette::rules
