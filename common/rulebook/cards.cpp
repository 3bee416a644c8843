#include "common/rulebook/cards.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/rulebook/chance_tables.h"

namespace vedette {
namespace {

/// A suit's name, and the symbol on its cards.
struct Suit {
  std::string_view name;
  std::string_view symbol;
};

/// The suits of an ordinary pack are in the order of wire::Card.
constexpr std::array<Suit, 4> kOrdinarySuits{
    {{"Hearts", "♥"}, {"Diamonds", "♦"}, {"Clubs", "♣"}, {"Spades", "♠"}}};

/// The suits of listed sides are in the order of the sides.
constexpr std::array<Suit, kPossibleSides.size()> kListedSuits{{{"Hearts", "♥"},
                                                                {"Spades", "♠"},
                                                                {"Diamonds", "♦"},
                                                                {"Clubs", "♣"},
                                                                {"Triangles", "▲"},
                                                                {"Circles", "●"},
                                                                {"Squares", "■"},
                                                                {"Crosses", "✚"}}};

/// A joker has this rank, after the King.
constexpr std::size_t kJokerRank = kRankSymbols.size();
constexpr std::size_t kCardsInListedSuit = kJokerRank + 1;

bool is_listed(Card card) {
  return card >= wire::FIRST_LISTED_CARD;
}

/// Returns the card's place among the listed sides' cards, or among those of an ordinary pack.
std::size_t place_of(Card card) {
  return static_cast<std::size_t>(card -
                                  (is_listed(card) ? wire::FIRST_LISTED_CARD : wire::CARD_AH));
}

std::size_t rank_of(Card card) {
  if (is_listed(card)) {
    return place_of(card) % kCardsInListedSuit;
  }
  return card > wire::CARD_KS ? kJokerRank : place_of(card) % kRankSymbols.size();
}

const Suit& suit_of(Card card) {
  return is_listed(card) ? kListedSuits.at(index_of(side_of(card)))
                         : kOrdinarySuits.at(place_of(card) / kRankSymbols.size());
}

std::string_view colour_of(Card card) {
  return side_of(card) == wire::RED ? "Red" : "Black";
}

std::string_view rank_name(Card card) {
  constexpr std::array<std::string_view, kRankSymbols.size()> kNames{
      "Ace",   "Two",  "Three", "Four", "Five",  "Six", "Seven",
      "Eight", "Nine", "Ten",   "Jack", "Queen", "King"};
  return kNames.at(rank_of(card));
}

}  // namespace

bool is_joker(Card card) {
  return card != wire::NO_CARD && rank_of(card) == kJokerRank;
}

std::vector<Card> suit_for(Side side) {
  std::vector<Card> suit;
  suit.reserve(kCardsInListedSuit);
  for (std::size_t rank = 0; rank < kCardsInListedSuit; ++rank) {
    suit.push_back(
        static_cast<Card>(wire::FIRST_LISTED_CARD + index_of(side) * kCardsInListedSuit + rank));
  }
  return suit;
}

std::string_view rank_symbol(Card card) {
  return kRankSymbols.at(rank_of(card));
}

Side side_of(Card card) {
  if (card == wire::NO_CARD) {
    return wire::NO_SIDE;
  }
  if (is_listed(card)) {
    return kPossibleSides[place_of(card) / kCardsInListedSuit % kPossibleSides.size()];
  }
  return card <= wire::CARD_KD || card == wire::RED_JOKER ? wire::RED : wire::BLACK;
}

bool outranks(Card one, Card other) {
  const auto order = [](Card card) {
    return std::tuple{!is_joker(card), rank_of(card) != 0, kJokerRank - rank_of(card),
                      side_of(card)};
  };
  return order(one) < order(other);
}

wire::Allowance allowance_of(const wire::Rules& rules, Card card) {
  if (!is_joker(card)) {
    return allowance_of(rules.card_points(static_cast<int>(rank_of(card))));
  }
  wire::Allowance allowance;
  allowance.set_kind(wire::Allowance::JOKER_ROLL);
  return allowance;
}

wire::Allowance allowance_of(const wire::Grant& grant) {
  wire::Allowance allowance;
  if (grant.kind() != wire::Grant::POINTS) {
    allowance.set_kind(grant.kind() == wire::Grant::EACH ? wire::Allowance::EACH_FORMATION
                                                         : wire::Allowance::FROZEN);
  } else if (grant.count() > 0) {
    allowance.set_kind(wire::Allowance::POINTS);
    allowance.set_points(grant.count());
  }
  return allowance;
}

std::string card_code(const wire::Setting& setting, Card card) {
  const std::string side = keyword(setting, side_of(card));
  if (is_listed(card)) {
    return fmt::format("{}:{}", side, is_joker(card) ? "joker" : rank_symbol(card));
  }
  return is_joker(card) ? side + "-joker"
                        : fmt::format("{}{}", rank_symbol(card), suit_of(card).name.front());
}

std::string card_title(Card card) {
  if (is_joker(card) && !is_listed(card)) {
    return fmt::format("{} Joker", colour_of(card));
  }
  return fmt::format("{} of {}", is_joker(card) ? "Joker" : rank_name(card), suit_of(card).name);
}

std::optional<Card> parse_card(const wire::Setting& setting, std::string_view text) {
  const std::string wanted = fold_case(join(texts_of(split(text, ':'), tidy), ":"));
  std::vector<Card> cards;
  for (int value = wire::CARD_AH; value <= wire::BLACK_JOKER && !has_powers(setting); ++value) {
    cards.push_back(static_cast<Card>(value));
  }
  for (const Side side : has_powers(setting) ? sides_of(setting) : Sides{}) {
    std::ranges::copy(suit_for(side), std::back_inserter(cards));
  }
  const Card* found = find_by(
      cards, [&setting](Card card) { return fold_case(card_code(setting, card)); }, wanted);
  return found == nullptr ? std::nullopt : std::optional{*found};
}

std::string_view suit_symbol(Card card) {
  return suit_of(card).symbol;
}

std::string_view emblem_of(Side side) {
  return side == wire::NEUTRAL ? "○" : kListedSuits.at(index_of(side)).symbol;
}

std::string_view suit_name_of(Side side) {
  return kListedSuits.at(index_of(side)).name;
}

std::string short_card(Card card) {
  if (is_joker(card) && !is_listed(card)) {
    return fmt::format("{}★", colour_of(card).front());
  }
  return fmt::format("{}{}", is_joker(card) ? "★" : rank_symbol(card), suit_symbol(card));
}

}  // namespace vedette
