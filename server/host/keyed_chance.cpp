#include "server/host/keyed_chance.h"

#include <numeric>
#include <utility>

#include "common/base/failure.h"
#include "common/crypto/draw.h"
#include "common/game/repeated.h"

namespace vedette::host {

KeyedChance::KeyedChance(journal::Script script) : script_(std::move(script)) {
  restore({});
}

int KeyedChance::roll_die(Stream stream, int faces) {
  const int used = draws_.scripted_dice();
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
      return card;
    }
  }
  return left[pick(Stream::kDeck, left.size())];
}

std::size_t KeyedChance::pick(Stream stream, std::size_t choices) {
  ensure(sealed_, "chance comes from a key that is still secret");
  return draw(mixed_key_, stream, draws_.mutable_streams()->at(static_cast<int>(stream))++,
              choices);
}

void KeyedChance::use_key(const std::string& key) {
  secrets_.Clear();
  secrets_.set_key(key);
  sealed_ = true;
  note({});
}

void KeyedChance::note(const wire::Fairness& fairness) {
  sealed_ = sealed_ && fairness.key().empty();
  secrets_.MergeFrom(fairness);
  const auto& ladder = secrets_.platoon_nonces();
  mixed_key_ =
      mix_key(secrets_.key(), std::accumulate(ladder.begin(), ladder.end(), secrets_.red_nonce()),
              secrets_.black_nonce());
}

void KeyedChance::restore(const journal::Draws& draws) {
  draws_ = draws;
  draws_.mutable_streams()->Resize(kStreams, 0);
}

}  // namespace vedette::host
