#include "server/rules/map/dealing.h"

#include <algorithm>

#include "common/rulebook/cards.h"

namespace vedette::rules {
namespace {

wire::Allowance frozen_allowance() {
  wire::Allowance allowance;
  allowance.set_kind(wire::Allowance::FROZEN);
  return allowance;
}

/// Rules 10 and 11: the cards after the joker that the roll freezes.
int cards_frozen_by(const wire::Grant& grant, const wire::Rules& rules) {
  if (grant.kind() != wire::Grant::FREEZE) {
    return 0;
  }
  return rules.freeze_counts_joker() ? grant.count() - 1 : grant.count();
}

wire::Freezes freezes_after_card(wire::Freezes frozen) {
  frozen.set_red(std::max(0, frozen.red() - 1));
  frozen.set_black(std::max(0, frozen.black() - 1));
  return frozen;
}

/// The longer freeze stands.
wire::Freezes with_freeze(wire::Freezes frozen, Side side, int cards) {
  if (side == wire::RED) {
    frozen.set_red(std::max(frozen.red(), cards));
  } else {
    frozen.set_black(std::max(frozen.black(), cards));
  }
  return frozen;
}

}  // namespace

Progress turn_card(Play& play) {
  const wire::Table& table = play.table();
  std::vector<Card> pack = cards_left(play.rules(), table);
  const bool reshuffled = pack.empty();
  if (reshuffled) {
    pack = full_pack(play.rules());
  }
  const Card card = play.chance().draw_card(pack);
  const bool frozen = part_of(table.frozen(), side_of(card)) > 0;

  wire::CardTurned turned;
  turned.set_number(table.card_number() + 1);
  turned.set_card(card);
  turned.set_pack(table.pack() + (reshuffled ? 1 : 0));
  turned.set_reshuffled(reshuffled);
  turned.set_side_was_frozen(frozen);
  *turned.mutable_allowance() =
      frozen && !is_joker(card) ? frozen_allowance() : allowance_of(play.rules(), card);
  *turned.mutable_frozen() = freezes_after_card(table.frozen());
  play.emit(facts::card_turned(turned));
  return Progress::kMade;
}

Progress roll_for_joker(Play& play) {
  if (play.position().between_cards ||
      play.table().allowance().kind() != wire::Allowance::JOKER_ROLL) {
    return Progress::kNotDue;
  }
  const Side side = side_of(play.table().card());
  const int die = play.chance().roll(Stream::kOpenDice);
  const wire::Grant& grant = play.rules().joker(die - 1);
  play.emit(facts::joker_rolled(
      side, die, play.position().card_is_frozen ? frozen_allowance() : allowance_of(grant),
      with_freeze(play.table().frozen(), side, cards_frozen_by(grant, play.rules()))));
  return Progress::kMade;
}

void end_card(Play& play, bool by_order) {
  const Side side = side_of(play.table().card());
  play.emit(facts::card_ended(side, points_left(play.army(side)), by_order));
}

int packs_played(const Play& play) {
  return play.table().pack() - (cards_left(play.rules(), play.table()).empty() ? 0 : 1);
}

}  // namespace vedette::rules
