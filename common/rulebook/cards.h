#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/terms/sides.h"
#include "proto/wire/setting.pb.h"
#include "proto/wire/view.pb.h"

namespace vedette {

using wire::Card;

enum class Suit : std::uint8_t { kHearts, kDiamonds, kClubs, kSpades };

bool is_joker(Card card);
/// Not for a joker.
Suit suit_of(Card card);
/// "A", "10", "K". Not for a joker.
std::string_view rank_symbol(Card card);

/// Not for a joker.
std::string_view suit_symbol(Card card);
/// "Q♦", "R★"
std::string short_card(Card card);
/// Rule 7: the side that acts on the card.
Side side_of(Card card);
/// Rule 9: what the card gives a side that is not frozen.
wire::Allowance allowance_of(const wire::Rules& rules, Card card);
wire::Allowance allowance_of(const wire::Grant& grant);

int pack_size(const wire::Rules& rules);
/// Rule 8, in the order of wire::Card.
std::vector<Card> full_pack(const wire::Rules& rules);
std::vector<Card> cards_left(const wire::Rules& rules, const wire::Table& table);

/// "QD", "red-joker"
std::string card_code(Card card);
/// "Queen of Diamonds", "Red Joker"
std::string card_title(Card card);
/// Reads a code, in any letter case.
std::optional<Card> parse_card(std::string_view text);

}  // namespace vedette
