#pragma once

#include <cstdint>

#include "common/crypto/draw.h"
#include "common/protocol/sides.h"
#include "proto/wire/view.pb.h"

/// These functions say which stream a draw comes from. Whoever hears of one draw in a stream hears
/// of them all, so no side can tell from its own dice how many others have rolled.
namespace vedette {

/// Returns the stream for rolls that only that side hears of, or the open stream for NO_SIDE.
constexpr ChanceStream dice_stream_of(Side side) {
  if (side >= wire::THIRD) {
    return static_cast<ChanceStream>(static_cast<int>(ChanceStream::kThirdDice) +
                                     2 * (side - wire::THIRD));
  }
  if (!is_side(side)) {
    return ChanceStream::kOpenDice;
  }
  return side == wire::RED ? ChanceStream::kRedDice : ChanceStream::kBlackDice;
}

constexpr ChanceStream deployment_stream_of(Side side) {
  return static_cast<ChanceStream>(static_cast<int>(dice_stream_of(side)) +
                                   (side >= wire::THIRD ? 1 : 2));
}

inline ChanceStream dice_stream_of(const wire::Throw& thrown) {
  return thrown.heard_by() == wire::UMPIRE ? ChanceStream::kUmpireDice
                                           : dice_stream_of(side_of(thrown.heard_by()));
}

inline ChanceStream dice_stream_of(const wire::Battle& battle) {
  return battle.has_defender() ? ChanceStream::kBattleDice : ChanceStream::kOpenDice;
}

/// Returns the first counter for a battle's dice in `kBattleDice`. It moves on with each rewind, so
/// that a battle which is fought again has new dice.
constexpr std::uint64_t first_battle_counter(int battle, int rewinds) {
  constexpr unsigned kBitsEach = 20;
  return (static_cast<std::uint64_t>(rewinds) << kBitsEach | static_cast<std::uint64_t>(battle))
         << kBitsEach;
}

}  // namespace vedette
