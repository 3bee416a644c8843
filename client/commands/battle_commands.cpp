// Reporting a tabletop battle, as a side or as the umpire.
#include <string>

#include <fmt/format.h>

#include "client/commands/command.h"
#include "client/commands/result_arguments.h"
#include "client/link/recollection.h"
#include "client/text/battle_text.h"
#include "client/text/sheet.h"
#include "common/base/failure.h"
#include "common/base/files.h"
#include "common/game/battles.h"
#include "common/game/knowledge.h"
#include "common/game/lineups.h"
#include "common/game/platoons.h"
#include "common/game/sides.h"
#include "common/game/verdict.h"
#include "common/text/battle_sentences.h"

namespace vedette::client {
namespace {

using wire::BattleOrder;

const Battle& read_battle(Arguments& arguments, const Context& context) {
  const Picture& picture = context.picture;
  const Lines open = texts_of(picture.view.battles(),
                              [](const Battle& battle) { return std::to_string(battle.number()); });
  const int number = arguments.number("battle's number", open);
  if (const Battle* battle = known_battle(picture, number)) {
    return *battle;
  }
  if (picture.seat.audience() == wire::PUBLIC && !is_ladder(picture.board)) {
    throw BadCommand{refuse(Refusal::NOT_ALLOWED,
                            "A spectator hears only that a battle is open, and who wins.")};
  }
  throw BadCommand{refuse(Refusal::NO_SUCH_BATTLE, "There is no battle {}. {}", number,
                          open_battles_sentence(picture.view.battles()))};
}

/// In a ladder a player's side is that of their platoon in this battle.
Side side_for(const Context& context, const Battle& battle) {
  return is_ladder(context.picture.board) ? side_in(battle, context.platoon) : context.side;
}

bool is_open(const Context& context, const Battle& battle) {
  return find_battle(context.picture.view.battles(), battle.number()) != nullptr;
}

BattleOrder order_for(const Battle& battle, BattleOrder::Verb verb) {
  BattleOrder order;
  order.set_verb(verb);
  order.set_battle(battle.number());
  order.set_offer(battle.offer().serial());
  return order;
}

/// It replaces the draft, where an ordinary change is merged into it.
BattleOrder whole_order(const Battle& battle, BattleOrder::Verb verb, const wire::Result& result) {
  BattleOrder order = order_for(battle, verb);
  *order.mutable_changes() = result;
  order.set_whole(true);
  return order;
}

wire::Request battle_request(const Context& context, const BattleOrder& given) {
  wire::Order order;
  *order.mutable_battle() = given;
  return order_request(context, order);
}

const wire::Result* draft_of(const Context& context, const Battle& battle) {
  return find_draft(context.picture.view, side_for(context, battle), battle.number());
}

/// The result that stands or is offered, and this seat's draft.
Reply result_reply(const Context& context, int number) {
  const Battle* battle = known_battle(context.picture, number);
  if (battle == nullptr) {
    return {};
  }
  Reply reply;
  const bool open = is_open(context, *battle);
  if (!open || battle->offer().has_result()) {
    reply.text.push_back(fmt::format(
        "{}, {}:", battle_title(context.picture.board, *battle),
        open ? fmt::format("as {} reports it", team_name(*battle, battle->offer().side()))
             : "as it stands"));
    append(reply.text, result_preview(*battle, open ? battle->offer().result()
                                                    : standing_result(context.picture, number)));
  }
  if (open && battle->dispute().has_result()) {
    reply.text.push_back(
        battle_state_sentence(context.picture.board, context.picture.view.table(), *battle));
    append(reply.text, result_preview(*battle, battle->dispute().result()));
  }
  if (const wire::Result* draft = draft_of(context, *battle)) {
    reply.text.push_back(fmt::format(
        "Your draft, which \"{}\" sends:",
        open ? fmt::format("result {} send", number) : fmt::format("amend {} REASON", number)));
    append(reply.text, result_preview(*battle, *draft));
  }
  if (reply.text.empty()) {
    reply.text.push_back(fmt::format(
        "{}. {}", battle_title(context.picture.board, *battle),
        battle_state_sentence(context.picture.board, context.picture.view.table(), *battle)));
  }
  return reply;
}

/// It sends the very result that it shows, whatever a team-mate does to the draft meanwhile.
Plan plan_send(const Context& context, const Battle& battle, const wire::Result& result) {
  Plan plan{.request = battle_request(context, whole_order(battle, BattleOrder::SEND, result))};
  if (is_open(context, battle) && !check_result(battle, result)) {
    plan.details = result_preview(battle, result);
    const Side side = side_for(context, battle);
    plan.question = is_side(side)
                        ? fmt::format("Send this result to {}?", team_name(battle, enemy_of(side)))
                        : "Settle the battle with this result?";
  }
  return plan;
}

Plan plan_result(Arguments& arguments, const Context& context) {
  const Battle& battle = read_battle(arguments, context);
  Plan plan{.present = [context, number = battle.number()](const wire::Answer& /*answer*/) {
    return result_reply(context, number);
  }};
  if (arguments.empty()) {
    return plan;
  }
  const Lines parts = is_platoon_battle(battle)
                          ? Lines{"winner", "lost", "captured", "kept", "drawn", "send", "clear"}
                          : Lines{"winner", "sp", "send", "clear"};
  const std::string& part = parts.at(arguments.choice("next word", parts));
  if (part == "send") {
    const wire::Result* draft = draft_of(context, battle);
    return plan_send(context, battle, draft == nullptr ? wire::Result{} : *draft);
  }
  BattleOrder order = order_for(battle, part == "clear" ? BattleOrder::CLEAR : BattleOrder::DRAFT);
  if (part != "clear") {
    *order.mutable_changes() = read_result_change(arguments, context, battle, part);
  }
  plan.request = battle_request(context, order);
  return plan;
}

Plan plan_confirm(Arguments& arguments, const Context& context) {
  const Battle& battle = read_battle(arguments, context);
  Plan plan{.request = battle_request(context, order_for(battle, BattleOrder::CONFIRM))};
  if (battle.offer().has_result() && battle.offer().side() != side_for(context, battle)) {
    plan.details = result_preview(battle, battle.offer().result());
    plan.question = fmt::format("Confirm this result, as {} sent it?",
                                team_name(battle, battle.offer().side()));
  }
  return plan;
}

Plan plan_dispute(Arguments& arguments, const Context& context) {
  BattleOrder order = order_for(read_battle(arguments, context), BattleOrder::DISPUTE);
  order.set_text(arguments.text("reason"));
  return {.request = battle_request(context, order)};
}

Plan plan_dice(Arguments& arguments, const Context& context) {
  const Battle& battle = read_battle(arguments, context);
  const Side side = side_for(context, battle);
  const bool settles =
      !is_side(side) || (battle.offer().side() == enemy_of(side) && !battle.offer().has_result());
  return {.request = battle_request(context, order_for(battle, BattleOrder::DICE)),
          .question = fmt::format(
              "{} battle {}{}?", settles ? "Roll the dice for" : "Offer dice for", battle.number(),
              battle.offer().has_result() ? ", in place of the result that was sent" : "")};
}

Plan plan_concede(Arguments& arguments, const Context& context) {
  const Battle& battle = read_battle(arguments, context);
  Plan plan{.request = battle_request(context, order_for(battle, BattleOrder::CONCEDE))};
  const Side side = side_for(context, battle);
  if (!is_side(side)) {
    return plan;
  }
  const wire::Result* reported = defeat_reported_to(side, battle);
  if (reported != nullptr) {
    plan.details = result_preview(battle, *reported);
  }
  plan.question = fmt::format(
      "Concede battle {}, with {}?", battle.number(),
      reported != nullptr ? "the losses that were reported" : "no losses to either side");
  return plan;
}

Plan plan_sheet(Arguments& arguments, const Context& context) {
  const Picture& picture = context.picture;
  const Battle& battle = read_battle(arguments, context);
  const Side side = side_for(context, battle);
  return show_or_save(
      make_sheet(picture.board, picture.campaign,
                 is_side(side) ? audience_of(side) : picture.seat.audience(), battle),
      arguments);
}

}  // namespace

Plan plan_whole_result(const Picture& picture, const Battle& battle, const wire::Result& result,
                       BattleOrder::Verb verb) {
  const Context context = context_of(picture);
  return verb == BattleOrder::SEND
             ? plan_send(context, battle, result)
             : Plan{.request = battle_request(context, whole_order(battle, verb, result))};
}

Grammar battle_commands() {
  return {{"sheet", "BATTLE [FILE.html]", "Show a battle's sheet, or save it for printing",
           plan_sheet, Scope::kAll, kQuery},
          {"result", "BATTLE [winner red|black|draw | sp SIDE FORMATION UNIT LEFT | send | clear]",
           "Draft, see or send a tabletop result", plan_result, Scope::kWithUnits},
          {"result",
           "BATTLE [winner PLATOON|draw | drawn | lost PLATOON ITEM | captured CAPTOR OWNER ITEM | "
           "kept PLATOON ITEM | send | clear]",
           "Draft, see or send a tabletop result", plan_result, Scope::kWithPlatoons},
          {"confirm", "BATTLE", "Accept the result that was sent", plan_confirm},
          {"dispute", "BATTLE REASON", "Reject it", plan_dispute},
          {"dice", "BATTLE", "Settle it by dice, if both sides say so", plan_dice},
          {"concede", "BATTLE", "Give the battle up", plan_concede}};
}

}  // namespace vedette::client
