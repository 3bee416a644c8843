#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "common/crypto/draw.h"
#include "common/rulebook/cards.h"
#include "common/terms/sides.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// The cards and dice in a log, and how each must have come from the key. Counters are worked out
/// from the log, so a server cannot skip a draw that it dislikes.

/// For rolls that only that side hears of. With no side, they are open.
constexpr Stream dice_stream_of(Side side) {
  if (!is_side(side)) {
    return Stream::kOpenDice;
  }
  return side == wire::RED ? Stream::kRedDice : Stream::kBlackDice;
}

struct Drawn {
  /// The number of the report that holds it.
  int report = 0;
  Stream stream{};
  std::uint64_t counter = 0;
  /// The faces of a die, or the cards that were left.
  int choices = 0;
  /// The face of a die, from 0.
  int choice = 0;
  Card card = wire::NO_CARD;
  /// What the card was drawn from. It may hold two jokers that are alike.
  std::vector<Card> pack{};
  /// "Red's joker"
  std::string purpose{};
  bool scripted = false;
  /// A person rolled it, so it took nothing from the key.
  bool by_hand = false;
  /// Of the key that was in use.
  std::string commitment{};
};

/// `setting` is as the campaign was founded.
std::vector<Drawn> draws_in(const wire::Setting& setting, std::span<const wire::Report> log);

/// From a revealed key and its nonces.
std::string mixed_key_of(const wire::Fairness& secrets);

}  // namespace vedette
