#include "common/rulebook/pack.h"

#include <algorithm>

#include "common/protocol/repeated.h"
#include "common/rulebook/house_rules.h"

namespace vedette {
namespace {

std::vector<Card> without_sides_out(std::vector<Card> cards, const wire::Table& table) {
  if (!table.out().empty()) {
    std::erase_if(cards, [&table](Card card) { return contains(table.out(), side_of(card)); });
  }
  return cards;
}

bool has_card_of(std::span<const Card> cards, Side side) {
  return any_of(cards, [side](Card card) { return side_of(card) == side; });
}

/// A round needs a card for every side, and the umpire may have taken one's last joker away.
bool is_too_few(const wire::Setting& setting, const wire::Table& table,
                std::span<const Card> left) {
  return left.empty() ||
         (deals_rounds(setting.rules()) && any_of(sides_of(setting), [&](Side side) {
            return !contains(table.out(), side) && !has_card_of(left, side);
          }));
}

void put_highest_first(wire::Table& table) {
  auto& dealt = *table.mutable_dealt();
  std::sort(dealt.begin(), dealt.end(), [](int one, int other) {
    return outranks(static_cast<Card>(one), static_cast<Card>(other));
  });
}

}  // namespace

int pack_size(const wire::Setting& setting) {
  return static_cast<int>(full_pack(setting).size());
}

std::vector<Card> full_pack(const wire::Setting& setting) {
  const auto jokers_each = static_cast<std::size_t>(setting.rules().jokers() / 2);
  std::vector<Card> pack;
  if (has_powers(setting)) {
    for (const Side side : sides_of(setting)) {
      const std::vector<Card> suit = suit_for(side);
      pack.insert(pack.end(), suit.begin(), suit.end() - 1);
      pack.insert(pack.end(), jokers_each, suit.back());
    }
    return pack;
  }
  pack.reserve(wire::CARD_KS + 2 * jokers_each);
  for (int card = wire::CARD_AH; card <= wire::CARD_KS; ++card) {
    pack.push_back(static_cast<Card>(card));
  }
  for (const Card joker : {wire::RED_JOKER, wire::BLACK_JOKER}) {
    pack.insert(pack.end(), jokers_each, joker);
  }
  return pack;
}

std::vector<Card> cards_left(const wire::Setting& setting, const wire::Table& table) {
  std::vector<Card> pack = full_pack(setting);
  std::vector<int> drawn(static_cast<std::size_t>(pack.back()) + 1);
  for (const auto* cards : {&table.discards(), &table.dealt()}) {
    for (const int card : *cards) {
      // A joker may have been drawn before the umpire took the jokers out.
      if (std::cmp_less(card, drawn.size())) {
        ++drawn[static_cast<std::size_t>(card)];
      }
    }
  }
  std::erase_if(pack, [&drawn](Card card) { return drawn[static_cast<std::size_t>(card)]-- > 0; });
  return without_sides_out(std::move(pack), table);
}

bool is_pack_spent(const wire::Setting& setting, const wire::Table& table) {
  return table.dealt().empty() && is_too_few(setting, table, cards_left(setting, table));
}

std::vector<Card> cards_to_draw(const wire::Setting& setting, const wire::Table& table,
                                std::span<const Card> drawn) {
  if (!table.dealt().empty() || (!drawn.empty() && !deals_rounds(setting.rules()))) {
    return {};
  }
  std::vector<Card> left = cards_left(setting, table);
  if (is_too_few(setting, table, left)) {
    left = without_sides_out(full_pack(setting), table);
  }
  std::erase_if(left, [drawn](Card card) { return has_card_of(drawn, side_of(card)); });
  return left;
}

std::optional<Card> card_dealt_to(const wire::Table& table, Side side) {
  for (const int dealt : table.dealt()) {
    if (const auto card = static_cast<Card>(dealt); side_of(card) == side) {
      return card;
    }
  }
  return std::nullopt;
}

void record_card(wire::Table& table, const wire::CardTurned& turned) {
  if (turned.reshuffled()) {
    table.clear_discards();
  }
  table.add_discards(turned.card());
  auto& dealt = *table.mutable_dealt();
  dealt.MergeFrom(turned.dealt());
  dealt.erase(std::remove(dealt.begin(), dealt.end(), turned.card()), dealt.end());
  put_highest_first(table);
}

void record_knockout(wire::Table& table, const wire::KnockedOut& knockout) {
  auto& out = *table.mutable_out();
  if (knockout.returns()) {
    out.erase(std::remove(out.begin(), out.end(), knockout.side()), out.end());
    if (knockout.has_card()) {
      table.add_dealt(knockout.card());
      put_highest_first(table);
    }
    return;
  }
  out.Add(knockout.side());
  if (const std::optional<Card> card = card_dealt_to(table, knockout.side())) {
    auto& dealt = *table.mutable_dealt();
    dealt.erase(std::find(dealt.begin(), dealt.end(), *card));
  }
}

}  // namespace vedette
