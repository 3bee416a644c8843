#include "server/host/campaign/keyed_chance.h"

#include <numeric>
#include <utility>

#include "common/base/failure.h"
#include "common/chance/draws.h"
#include "common/crypto/draw.h"
#include "common/protocol/repeated.h"

namespace vedette::host {

KeyedChance::KeyedChance(journal::Script script) : script_(std::move(script)) {
  restore({});
}

int KeyedChance::roll_die(ChanceStream stream, int faces) {
  if (!has_secret_key() && make_key_) {
    make_key_();
  }
  const int used = draws_.scripted_dice();
  count_draw(used < script_.dice_size());
  if (used == script_.dice_size()) {
    return static_cast<int>(pick(stream, static_cast<std::size_t>(faces))) + 1;
  }
  draws_.set_scripted_dice(used + 1);
  return (script_.dice(used) - 1) % faces + 1;  // It may have been meant for a larger die.
}

Card KeyedChance::draw_card(std::span<const Card> left) {
  while (draws_.scripted_cards() < script_.cards_size()) {
    const Card card = script_.cards(draws_.scripted_cards());
    draws_.set_scripted_cards(draws_.scripted_cards() + 1);
    // After a rewind the script may name a card that has already gone.
    if (contains(left, card)) {
      count_draw(true);
      return card;
    }
  }
  count_draw(false);
  return left[pick(ChanceStream::kDeck, left.size())];
}

std::size_t KeyedChance::pick(ChanceStream stream, std::size_t choices) {
  ensure(has_secret_key(), "chance comes from a key that is still secret");
  return draw(mixed_key_, stream, counter_of(stream)++, choices);
}

std::uint64_t& KeyedChance::counter_of(ChanceStream stream) {
  const int index = static_cast<int>(stream);
  draws_.mutable_streams()->Resize(std::max(draws_.streams_size(), index + 1), 0);
  return draws_.mutable_streams()->at(index);
}

void KeyedChance::count_draw(bool scripted) {
  if (!script_.cards().empty() || !script_.dice().empty()) {
    scripted_ = scripted_.value_or(0) + (scripted ? 1 : 0);
  }
}

void KeyedChance::use_key(const std::string& key) {
  secrets_.emplace_back().set_key(key);
  observe({});
}

void KeyedChance::observe(const wire::Fairness& fairness) {
  if (!fairness.key().empty()) {
    std::erase_if(secrets_,
                  [&](const wire::Fairness& secret) { return secret.key() == fairness.key(); });
    return;
  }
  secrets_.back().MergeFrom(fairness);
  mixed_key_ = mixed_key_of(secrets_.back());
}

void KeyedChance::go_back_to(State earlier) {
  draws_ = std::move(earlier.draws);
  secrets_ = std::move(earlier.secrets);
  if (has_secret_key()) {
    mixed_key_ = mixed_key_of(secrets_.back());
  }
}

void KeyedChance::restore(const journal::Draws& draws) {
  draws_ = draws;
  while (draws_.streams_size() < kStreams) {
    draws_.add_streams(0);
  }
}

}  // namespace vedette::host
