#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "common/chance/draws.h"
#include "common/protocol/refusal.h"
#include "common/protocol/sides.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/numbers.h"
#include "proto/wire/order.pb.h"

namespace vedette::rules {

inline MaybeRefusal check_nonce(const wire::Ready& order) {
  if (order.nonce().empty() || order.nonce().size() == kNonceBytes) {
    return kAllowed;
  }
  return refuse(Refusal::BAD_REQUEST, "A nonce has {} bytes.", kNonceBytes);
}

/// The source from which the rules get their cards and dice.
class ChanceSource {
 public:
  virtual ~ChanceSource() = default;

  /// Returns a roll from 1 to 6.
  int roll(ChanceStream stream) { return roll_die(stream, kDefaultFaces); }
  virtual int roll_die(ChanceStream stream, int faces) = 0;
  virtual Card draw_card(std::span<const Card> left) = 0;
  /// Returns a number in [0, choices), for a random choice that is not a die.
  virtual std::size_t pick(ChanceStream stream, std::size_t choices) = 0;

  /// Makes the stream's next draw the one with that counter, if the source has counters.
  virtual void seek(ChanceStream /*stream*/, std::uint64_t /*counter*/) {}

  /// Returns how many cards and dice have come from a script since the last call. Returns nothing
  /// if none has been drawn, or there is no script.
  virtual std::optional<int> take_scripted_count() { return std::nullopt; }
  /// Returns whether this source also gives the dice and decisions that a person would be asked
  /// for.
  virtual bool stands_in_for_players() const { return false; }
};

}  // namespace vedette::rules
