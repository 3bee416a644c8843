#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "common/chance/streams.h"
#include "common/crypto/draw.h"
#include "common/protocol/sides.h"
#include "common/rulebook/cards.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// This file lists the cards and dice in a log, and how each must have come from the key. Counters
/// are worked out from the log, so a server cannot skip a draw that it dislikes.

/// One card or die in a log, with what is needed to draw it again from the key.
struct RandomDraw {
  /// The number of the report that holds the draw.
  int report = 0;
  ChanceStream stream{};
  std::uint64_t counter = 0;
  /// The number of faces on the die, or of cards that were left.
  int choices = 0;
  /// The face that the die showed, from 0.
  int choice = 0;
  Card card = wire::NO_CARD;
  /// The cards that this one was drawn from. They may include two jokers that are alike.
  std::vector<Card> pack{};
  /// A phrase such as "Red's joker".
  std::string purpose{};
  bool scripted = false;
  /// True if a person rolled the die, so that it took nothing from the key.
  bool by_hand = false;
  /// The commitment to the key that was in use.
  std::string commitment{};
};

/// Returns every draw in the log. `setting` must be as the campaign was founded.
std::vector<RandomDraw> draws_in(const wire::Setting& setting, std::span<const wire::Report> log);

/// Returns the key that draws came from, given the revealed key and its nonces.
std::string mixed_key_of(const wire::Fairness& secrets);

}  // namespace vedette
