#include "server/rules/map/dealing.h"

#include <algorithm>

#include "common/protocol/side_parts.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/house_rules.h"
#include "common/rulebook/pack.h"
#include "server/rules/map/due_rolls.h"

namespace vedette::rules {
namespace {

wire::Allowance frozen_allowance() {
  wire::Allowance allowance;
  allowance.set_kind(wire::Allowance::FROZEN);
  return allowance;
}

/// Returns how many cards after the joker the roll freezes (rules 10 and 11).
int cards_frozen_by(const wire::Grant& grant, const wire::Rules& rules) {
  if (grant.kind() != wire::Grant::FREEZE) {
    return 0;
  }
  return rules.freeze_counts_joker() ? grant.count() - 1 : grant.count();
}

/// Applies this turn's events, which leave any card that has points at least one (realm rule 8).
wire::Allowance with_events(const wire::Table& table, Side side, wire::Allowance allowance) {
  if (allowance.kind() == wire::Allowance::POINTS) {
    allowance.set_points(std::max(1, allowance.points() + part_of(table.card_points(), side)));
  }
  return allowance;
}

wire::Freezes freezes_after_card(const Board& board, wire::Freezes frozen) {
  for (const Side side : board.sides()) {
    set_part(frozen, side, std::max(0, part_of(frozen, side) - 1));
  }
  return frozen;
}

/// Freezes the side, unless it is already frozen for longer.
wire::Freezes with_freeze(wire::Freezes frozen, Side side, int cards) {
  set_part(frozen, side, std::max(part_of(frozen, side), cards));
  return frozen;
}

/// Draws the next card, or every card of the next round. It draws none in the middle of a round.
std::vector<Card> draw_cards(RuleContext& context) {
  const wire::Setting& setting = context.board().setting();
  std::vector<Card> drawn;
  for (std::vector<Card> left = cards_to_draw(setting, context.table(), drawn); !left.empty();
       left = cards_to_draw(setting, context.table(), drawn)) {
    drawn.push_back(context.chance().draw_card(left));
  }
  return drawn;
}

}  // namespace

AutoStepResult turn_card(RuleContext& context) {
  const wire::Table& table = context.table();
  const bool reshuffled = is_pack_spent(context.board().setting(), table);
  const std::vector<Card> drawn = draw_cards(context);
  const Card card = drawn.empty() ? table.dealt(0) : std::ranges::min(drawn, outranks);
  const bool frozen = part_of(table.frozen(), side_of(card)) > 0;

  wire::CardTurned turned;
  turned.set_number(table.card_number() + 1);
  turned.set_card(card);
  turned.set_pack(table.pack() + (reshuffled ? 1 : 0));
  turned.set_reshuffled(reshuffled);
  if (deals_rounds(context.rules())) {
    turned.mutable_dealt()->Add(drawn.begin(), drawn.end());
  }
  turned.set_side_was_frozen(frozen);
  *turned.mutable_allowance() =
      frozen && !is_joker(card)
          ? frozen_allowance()
          : with_events(table, side_of(card), allowance_of(context.rules(), card));
  *turned.mutable_frozen() = freezes_after_card(context.board(), table.frozen());
  context.emit(facts::card_turned(turned));
  return AutoStepResult::kActed;
}

AutoStepResult roll_for_joker(RuleContext& context) {
  if (context.position().between_cards ||
      context.table().allowance().kind() != wire::Allowance::JOKER_ROLL) {
    return AutoStepResult::kNotDue;
  }
  const Side side = side_of(context.table().card());
  const int die = context.chance().roll(ChanceStream::kOpenDice);
  const wire::Grant& grant = context.rules().joker(die - 1);
  context.emit(facts::joker_rolled(
      side, die,
      context.position().card_is_frozen ? frozen_allowance()
                                        : with_events(context.table(), side, allowance_of(grant)),
      with_freeze(context.table().frozen(), side, cards_frozen_by(grant, context.rules()))));
  call_for_rolls(context, wire::EventTable::JOKER, side);
  return AutoStepResult::kActed;
}

void end_card(RuleContext& context, bool by_order) {
  const Side side = side_of(context.table().card());
  context.emit(facts::card_ended(side, points_left(context.army(side)), by_order));
}

int packs_played(const RuleContext& context) {
  return context.table().pack() -
         (is_pack_spent(context.board().setting(), context.table()) ? 0 : 1);
}

}  // namespace vedette::rules
