#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/sides.h"
#include "proto/wire/setting.pb.h"
#include "proto/wire/view.pb.h"

namespace vedette {

using wire::Card;

enum class Suit : std::uint8_t { kHearts, kDiamonds, kClubs, kSpades };

bool is_joker(Card card);
/// The card must not be a joker.
Suit suit_of(Card card);
/// Returns "A", "10", "K" or the like. The card must not be a joker.
std::string_view rank_symbol(Card card);

/// The card must not be a joker.
std::string_view suit_symbol(Card card);
/// Formats the card like "Q♦" or "R★".
std::string short_card(Card card);
/// Returns the side that acts on the card (rule 7).
Side side_of(Card card);
/// Returns what the card gives a side that is not frozen (rule 9).
wire::Allowance allowance_of(const wire::Rules& rules, Card card);
wire::Allowance allowance_of(const wire::Grant& grant);

int pack_size(const wire::Rules& rules);
/// Returns every card of the pack, in the order of wire::Card (rule 8).
std::vector<Card> full_pack(const wire::Rules& rules);
std::vector<Card> cards_left(const wire::Rules& rules, const wire::Table& table);

/// Formats the card like "QD" or "red-joker".
std::string card_code(Card card);
/// Formats the card like "Queen of Diamonds" or "Red Joker".
std::string card_title(Card card);
/// Reads what `card_code` writes, in any letter case.
std::optional<Card> parse_card(std::string_view text);

}  // namespace vedette
