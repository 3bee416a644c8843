#include "client/seat/commands/result_parameters.h"

#include "client/seat/commands/parameters.h"
#include "client/seat/state/battle_history.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/orders/view_queries.h"

namespace vedette::client {
namespace {

using wire::BattleOrder;

wire::Outcome read_winner(ParseState& parse) {
  ArgumentReader& arguments = parse.arguments;
  const Battle& battle = *parse.battle;
  const std::array<wire::Outcome, 3> outcomes = outcomes_of(battle);
  Strings words = texts_of(outcomes, [&parse](wire::Outcome outcome) {
    return keyword(parse.context.state.board.setting(), outcome);
  });
  if (!is_platoon_battle(battle)) {
    return outcomes.at(takes::read_keyword(parse, "winner", words));
  }
  const Strings platoons = platoons_of(battle);
  append(words, platoons);
  const std::string winner =
      arguments.last_name(fmt::format("platoon in battle {}", battle.number()), words,
                          takes::players_of(parse.context));
  if (const Side side = side_in(battle, winner); is_side(side)) {
    return win_for(party_of(battle, side));
  }
  const wire::Outcome outcome =
      outcomes.at(static_cast<std::size_t>(std::ranges::find(words, winner) - words.begin()));
  for (const std::string& name : names_starting_with(winner, platoons)) {
    if (win_for(party_of(battle, side_in(battle, name))) != outcome) {
      const Refusal refusal = refuse(
          Refusal::AMBIGUOUS_NAME, "{} could mean {}, or {}.", quote(winner), name,
          outcome == wire::DRAW ? "a draw"
                                : fmt::format("the {} side, which is {}", winner,
                                              list_of(platoons_of(battle, winner_of(outcome)))));
      throw BadCommand{with_typing_advice(
          refusal, "Type more of the winner's name{}.",
          outcome == wire::DRAW ? fmt::format(R"(, or "result {} drawn")", battle.number()) : "")};
    }
  }
  return outcome;
}

Parameter<wire::Outcome> battle_winner(const std::string& usage) {
  return parameter(usage, {"Winner", FormField::Type::kChoice}, read_winner);
}

/// Reads a unit that the side named on the line has fielded.
Parameter<wire::Strength> fielded_unit() {
  return {{"FORMATION UNIT",
           {{"Formation", FormField::Type::kChoice}, {"Unit", FormField::Type::kChoice}},
           2},
          [](ParseState& parse) {
            const Battle& battle = *parse.battle;
            wire::Strength unit;
            unit.set_side(parse.side);
            unit.set_formation(parse.arguments.name(
                fmt::format("{} formation in battle {}",
                            side_word(parse.context.state.board.setting(), parse.side),
                            battle.number()),
                texts_of(own_troops(battle, parse.side), &wire::Troops::formation),
                parse.reserve() + 1));
            unit.set_unit(parse.name(
                fmt::format("unit of {} in battle {}", unit.formation(), battle.number()),
                texts_of(find_troops(battle, parse.side, unit.formation())->units(),
                         &wire::Unit::name)));
            return unit;
          }};
}

std::string read_combatant(ParseState& parse, std::size_t reserve) {
  return takes::read_platoon(parse, fmt::format("platoon in battle {}", parse.battle->number()),
                             platoons_of(*parse.battle), reserve);
}

wire::Loss read_loss(ParseState& parse) {
  const Battle& battle = *parse.battle;
  const std::string owner = read_combatant(parse, 1);
  Strings items;
  Aliases commander;
  if (const wire::Lineup* lineup = find_by(battle.lineups(), &wire::Lineup::platoon, owner)) {
    items = texts_of(lineup->items(), &Item::name);
    commander = takes::commander_in(lineup->items());
  }
  parse.arguments.offer(items);
  // What stayed at home is understood too, so that it is refused as such and not taken for another
  // item.
  if (const Platoon* known = known_platoon(parse.context.state.view, owner)) {
    for (const Item& item : known->items()) {
      if (!contains(items, item.name())) {
        items.push_back(item.name());
      }
    }
  }
  return make_loss(owner, items.empty() ? parse.arguments.text("item")
                                        : parse.name(fmt::format("item that {} fielded", owner),
                                                     items, commander));
}

Parameter<wire::Loss> fielded_item() {
  return {{"PLATOON ITEM",
           {{"Platoon", FormField::Type::kChoice}, {"Item", FormField::Type::kChoice}},
           2},
          read_loss};
}

Parameter<std::string> captor_of_item() {
  return parameter("CAPTOR", {"Captor", FormField::Type::kChoice},
                   [](ParseState& parse) { return read_combatant(parse, parse.reserve()); });
}

template <BattleOrder::Verb kVerb>
BattleOrder order_to() {
  BattleOrder order;
  order.set_verb(kVerb);
  return order;
}

BattleOrder draft_winner(wire::Outcome winner) {
  BattleOrder order = order_to<BattleOrder::DRAFT>();
  order.mutable_changes()->set_winner(winner);
  return order;
}

BattleOrder draft_strength(Side /*side*/, const wire::Strength& unit, int left) {
  BattleOrder order = order_to<BattleOrder::DRAFT>();
  (*order.mutable_changes()->add_remaining() = unit).set_sp(left);
  return order;
}

/// The unit keeps the SP that the draft, or else any standing result, leaves it.
BattleOrder draft_quality(const CommandContext& context, const Battle& battle, Side side,
                          const wire::Strength& unit, const std::string& quality) {
  const wire::Result* draft = find_draft(context.state.view, context.side, battle.number());
  const wire::Unit& fielded = *find_by(find_troops(battle, side, unit.formation())->units(),
                                       &wire::Unit::name, unit.unit());
  BattleOrder order = draft_strength(
      side, unit,
      sp_left(draft == nullptr ? standing_result(context.state, battle.number()) : *draft, side,
              unit.formation(), fielded));
  order.mutable_changes()->mutable_remaining(0)->set_quality(quality);
  return order;
}

/// Reads nothing, and gives the battle that the line has named.
Parameter<const Battle&> named_battle() {
  return {{.words = 0}, [](ParseState& parse) -> const Battle& { return *parse.battle; }};
}

template <bool kUndone>
BattleOrder draft_loss(const wire::Loss& loss) {
  BattleOrder order = order_to<BattleOrder::DRAFT>();
  (*order.mutable_changes()->add_losses() = loss).set_undone(kUndone);
  return order;
}

BattleOrder draft_capture(const std::string& captor, const wire::Loss& loss) {
  return draft_loss<false>(make_loss(loss.platoon(), loss.item(), captor));
}

}  // namespace

Parameter<BattleOrder> units_result_part() {
  return one_of<BattleOrder>(
      "next word",
      {{"winner", sequence(draft_winner, battle_winner("SIDE|draw"))},
       {"sp", sequence(draft_strength, takes::army(), fielded_unit(),
                       takes::number("LEFT", "number of SP left", "SP left"))},
       {"quality", sequence(draft_quality, named_battle(), takes::army(), fielded_unit(),
                            takes::word("QUALITY", "quality", "Quality"))},
       {"send", sequence(order_to<BattleOrder::SEND>)},
       {"clear", sequence(order_to<BattleOrder::CLEAR>)}});
}

Parameter<BattleOrder> platoons_result_part() {
  return one_of<BattleOrder>("next word",
                             {{"winner", sequence(draft_winner, battle_winner("PLATOON|draw"))},
                              {"lost", sequence(draft_loss<false>, fielded_item())},
                              {"captured", sequence(draft_capture, captor_of_item(),
                                                    fielded_item().shown_as("OWNER ITEM"))},
                              {"kept", sequence(draft_loss<true>, fielded_item())},
                              {"drawn", sequence([] { return draft_winner(wire::DRAW); })},
                              {"send", sequence(order_to<BattleOrder::SEND>)},
                              {"clear", sequence(order_to<BattleOrder::CLEAR>)}});
}

}  // namespace vedette::client
