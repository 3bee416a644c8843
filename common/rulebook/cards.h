#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/sides.h"
#include "proto/wire/view.pb.h"

/// These functions say what a card is called, whose it is and what it gives.
namespace vedette {

using wire::Card;

bool is_joker(Card card);

/// Returns the thirteen cards of a listed side's suit, from the Ace, and then its joker.
std::vector<Card> suit_for(Side side);

/// Returns "A", "10", "K" or the like. The card must not be a joker.
std::string_view rank_symbol(Card card);

/// The card must not be the Red or the Black Joker.
std::string_view suit_symbol(Card card);

/// Returns the symbol of a listed side's suit, such as "♥", which tells it apart without colour.
std::string_view emblem_of(Side side);

/// Returns the name of a listed side's suit, such as "Hearts".
std::string_view suit_name_of(Side side);

/// Formats the card like "Q♦" or "R★".
std::string short_card(Card card);

/// Returns the side that acts on the card (rule 7).
Side side_of(Card card);

/// Returns whether the first card is played before the second in a round. Jokers are highest, then
/// Aces, and cards of one rank go in the order of their sides.
bool outranks(Card one, Card other);

/// Returns what the card gives a side that is not frozen (rule 9).
wire::Allowance allowance_of(const wire::Rules& rules, Card card);
wire::Allowance allowance_of(const wire::Grant& grant);

/// Formats the card like "QD" or "red-joker", or for a listed side like "Rome:Q" or "Rome:joker".
std::string card_code(const wire::Setting& setting, Card card);

/// Formats the card like "Queen of Diamonds" or "Red Joker".
std::string card_title(Card card);

/// Reads what `card_code` writes, in any letter case.
std::optional<Card> parse_card(const wire::Setting& setting, std::string_view text);

}  // namespace vedette
