#include "common/game/cards.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "common/base/unicode.h"

namespace vedette {
namespace {

struct Rank {
  std::string_view symbol;
  std::string_view name;
  int points;
};

constexpr int kStepForEach = 0;
constexpr std::array<Rank, 13> kRanks{{{"A", "Ace", kStepForEach},
                                       {"2", "Two", 1},
                                       {"3", "Three", 1},
                                       {"4", "Four", 1},
                                       {"5", "Five", 1},
                                       {"6", "Six", 1},
                                       {"7", "Seven", 1},
                                       {"8", "Eight", 1},
                                       {"9", "Nine", 1},
                                       {"10", "Ten", 1},
                                       {"J", "Jack", 2},
                                       {"Q", "Queen", 3},
                                       {"K", "King", 5}}};

const Rank& rank_of(Card card) {
  return kRanks.at(static_cast<std::size_t>(card - wire::CARD_AH) % kRanks.size());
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
  return static_cast<Suit>((card - wire::CARD_AH) / std::ssize(kRanks));
}

std::string_view rank_symbol(Card card) {
  return rank_of(card).symbol;
}

Side side_of(Card card) {
  if (card == wire::NO_CARD) {
    return wire::NO_SIDE;
  }
  return card <= wire::CARD_KD || card == wire::RED_JOKER ? wire::RED : wire::BLACK;
}

wire::Allowance allowance_of(Card card) {
  wire::Allowance allowance;
  if (is_joker(card)) {
    allowance.set_kind(wire::Allowance::JOKER_ROLL);
  } else if (rank_of(card).points == kStepForEach) {
    allowance.set_kind(wire::Allowance::EACH_FORMATION);
  } else {
    allowance.set_kind(wire::Allowance::POINTS);
    allowance.set_points(rank_of(card).points);
  }
  return allowance;
}

std::vector<Card> full_pack(const wire::Rules& rules) {
  std::vector<Card> pack;
  for (int card = wire::CARD_AH; card <= wire::CARD_KS; ++card) {
    pack.push_back(static_cast<Card>(card));
  }
  for (const Card joker : {wire::RED_JOKER, wire::BLACK_JOKER}) {
    pack.insert(pack.end(), static_cast<std::size_t>(rules.jokers() / 2), joker);
  }
  return pack;
}

std::vector<Card> cards_left(const wire::Rules& rules, const wire::Table& table) {
  std::vector<Card> pack = full_pack(rules);
  for (const int discard : table.discards()) {
    if (const auto found = std::ranges::find(pack, discard); found != pack.end()) {
      pack.erase(found);
    }
  }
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
    return fmt::format("{} Joker", side_name(side_of(card)));
  }
  return fmt::format("{} of {}", rank_of(card).name, suit_name(card));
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

}  // namespace vedette
