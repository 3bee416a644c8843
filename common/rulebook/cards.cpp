#include "common/rulebook/cards.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/protocol/sides.h"
#include "common/rulebook/chance_tables.h"

namespace vedette {
namespace {

std::size_t rank_of(Card card) {
  return static_cast<std::size_t>(card - wire::CARD_AH) % kRankSymbols.size();
}

std::string_view rank_name(Card card) {
  constexpr std::array<std::string_view, kRankSymbols.size()> kNames{
      "Ace",   "Two",  "Three", "Four", "Five",  "Six", "Seven",
      "Eight", "Nine", "Ten",   "Jack", "Queen", "King"};
  return kNames.at(rank_of(card));
}

std::string_view suit_name(Card card) {
  constexpr std::array<std::string_view, 4> kNames{"Hearts", "Diamonds", "Clubs", "Spades"};
  return kNames.at(static_cast<std::size_t>(suit_of(card)));
}

}  // namespace

bool is_joker(Card card) {
  return card == wire::RED_JOKER || card == wire::BLACK_JOKER;
}

Suit suit_of(Card card) {
  return static_cast<Suit>((card - wire::CARD_AH) / std::ssize(kRankSymbols));
}

std::string_view rank_symbol(Card card) {
  return kRankSymbols.at(rank_of(card));
}

Side side_of(Card card) {
  if (card == wire::NO_CARD) {
    return wire::NO_SIDE;
  }
  return card <= wire::CARD_KD || card == wire::RED_JOKER ? wire::RED : wire::BLACK;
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

int pack_size(const wire::Rules& rules) {
  return wire::CARD_KS + rules.jokers();
}

std::vector<Card> full_pack(const wire::Rules& rules) {
  std::vector<Card> pack;
  pack.reserve(static_cast<std::size_t>(pack_size(rules)));
  for (int card = wire::CARD_AH; card <= wire::CARD_KS; ++card) {
    pack.push_back(static_cast<Card>(card));
  }
  for (const Card joker : {wire::RED_JOKER, wire::BLACK_JOKER}) {
    pack.insert(pack.end(), static_cast<std::size_t>(rules.jokers() / 2), joker);
  }
  return pack;
}

std::vector<Card> cards_left(const wire::Rules& rules, const wire::Table& table) {
  std::array<int, wire::Card_ARRAYSIZE> played{};
  for (const int discard : table.discards()) {
    ++played.at(static_cast<std::size_t>(discard));
  }
  std::vector<Card> pack = full_pack(rules);
  std::erase_if(pack, [&](Card card) { return played.at(static_cast<std::size_t>(card))-- > 0; });
  return pack;
}

std::string card_code(Card card) {
  if (is_joker(card)) {
    return fmt::format("{}-joker", keyword(side_of(card)));
  }
  return fmt::format("{}{}", rank_symbol(card), suit_name(card).front());
}

std::string card_title(Card card) {
  if (is_joker(card)) {
    return fmt::format("{} Joker", colour_name(side_of(card)));
  }
  return fmt::format("{} of {}", rank_name(card), suit_name(card));
}

std::optional<Card> parse_card(std::string_view text) {
  const std::string wanted = lower_case(trim(text));
  for (int value = wire::CARD_AH; value <= wire::BLACK_JOKER; ++value) {
    if (const auto card = static_cast<Card>(value); lower_case(card_code(card)) == wanted) {
      return card;
    }
  }
  return std::nullopt;
}

std::string_view suit_symbol(Card card) {
  constexpr std::array<std::string_view, 4> kSymbols{"♥", "♦", "♣", "♠"};
  return kSymbols.at(static_cast<std::size_t>(suit_of(card)));
}

std::string short_card(Card card) {
  return is_joker(card) ? fmt::format("{}★", colour_name(side_of(card)).front())
                        : fmt::format("{}{}", rank_symbol(card), suit_symbol(card));
}

}  // namespace vedette
