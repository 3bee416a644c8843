#include "server/rules/map/dealing.h"

#include <algorithm>

#include "common/game/cards.h"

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

}  // namespace

void turn_card(Play& play) {
  const wire::Table& table = play.table();
  std::vector<Card> pack = cards_left(play.rules(), table);
  const bool reshuffled = pack.empty();
  if (reshuffled) {
    pack = full_pack(play.rules());
  }
  const Card card = play.chance().draw_card(pack);
  const bool frozen = part_of(table.frozen(), side_of(card)) > 0;

  wire::Fact fact;
  wire::CardTurned& turned = *fact.mutable_card_turned();
  turned.set_number(table.card_number() + 1);
  turned.set_card(card);
  turned.set_pack(table.pack() + (reshuffled ? 1 : 0));
  turned.set_reshuffled(reshuffled);
  turned.set_side_was_frozen(frozen);
  *turned.mutable_allowance() =
      frozen && !is_joker(card) ? frozen_allowance() : allowance_of(play.rules(), card);
  turned.mutable_frozen()->set_red(std::max(0, table.frozen().red() - 1));
  turned.mutable_frozen()->set_black(std::max(0, table.frozen().black() - 1));
  play.emit(fact);
}

void roll_for_joker(Play& play) {
  const Side side = side_of(play.table().card());
  const int die = play.chance().roll(Stream::kOpenDice);
  const wire::Grant& grant = play.rules().joker(die - 1);

  wire::Fact fact;
  wire::JokerRolled& rolled = *fact.mutable_joker_rolled();
  rolled.set_side(side);
  rolled.set_die(die);
  *rolled.mutable_allowance() =
      play.position().card_is_frozen ? frozen_allowance() : allowance_of(grant);
  wire::Freezes& frozen = *rolled.mutable_frozen() = play.table().frozen();
  const int longer = std::max(part_of(frozen, side), cards_frozen_by(grant, play.rules()));
  if (side == wire::RED) {
    frozen.set_red(longer);
  } else {
    frozen.set_black(longer);
  }
  play.emit(fact);
}

void end_card(Play& play, bool by_order) {
  const Side side = side_of(play.table().card());
  wire::Fact fact;
  wire::CardEnded& ended = *fact.mutable_card_ended();
  ended.set_side(side);
  ended.set_unused(play.army(side).points());
  ended.set_by_order(by_order);
  play.emit(fact);
}

int packs_played(const Play& play) {
  return play.table().pack() - (cards_left(play.rules(), play.table()).empty() ? 0 : 1);
}

}  // namespace vedette::rules
