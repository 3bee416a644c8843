// Reporting a tabletop battle, as a side or as the umpire.
#include <string>
#include <utility>

#include <fmt/format.h>

#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "client/seat/commands/replies.h"
#include "client/seat/commands/result_parameters.h"
#include "client/seat/commands/rulings.h"
#include "client/seat/state/battle_history.h"
#include "client/seat/state/result_form.h"
#include "client/seat/text/battle_text.h"
#include "client/seat/text/preview_text.h"
#include "client/seat/text/sheet.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/battle/parties.h"
#include "common/battle/stand_ins.h"
#include "common/orders/view_queries.h"
#include "common/protocol/refusal.h"
#include "common/protocol/sides.h"
#include "common/text/reports/battle_sentences.h"

namespace vedette::client {
namespace {

using wire::BattleOrder;

/// Returns the side that the context reports for. In a ladder that is its platoon's side in this
/// battle.
Side side_for(const CommandContext& context, const Battle& battle) {
  if (const Side side = side_stood_in_for(context.state, battle.number()); is_side(side)) {
    return side;
  }
  return is_ladder(context.state.board) ? side_in(battle, context.platoon) : context.side;
}

bool is_open(const CommandContext& context, const Battle& battle) {
  return find_battle(context.state.view.battles(), battle.number()) != nullptr;
}

BattleOrder order_for(const Battle& battle, BattleOrder::Verb verb) {
  BattleOrder order;
  order.set_verb(verb);
  order.set_battle(battle.number());
  order.set_offer(battle.offer().serial());
  return order;
}

/// Makes an order that replaces the draft, whereas an ordinary change is merged into it.
BattleOrder whole_order(const Battle& battle, BattleOrder::Verb verb, const wire::Result& result) {
  BattleOrder order = order_for(battle, verb);
  *order.mutable_changes() = result;
  order.set_whole(true);
  return order;
}

wire::Request battle_request(const CommandContext& context, const BattleOrder& given) {
  wire::Order order;
  *order.mutable_battle() = given;
  return order_request(context, order);
}

const wire::Result* draft_of(const CommandContext& context, const Battle& battle) {
  return known_draft(context.state, side_for(context, battle), battle.number());
}

/// Shows the result that stands or is offered, and this seat's draft.
CommandReply result_reply(const CommandContext& context, int number) {
  const Battle* battle = known_battle(context.state, number);
  if (battle == nullptr) {
    return {};
  }
  const Board& board = context.state.board;
  const wire::Table& table = context.state.view.table();
  RichText text;
  const bool open = is_open(context, *battle);
  if (!open || battle->offer().has_result()) {
    text.push_back(block::heading(fmt::format(
        "{}, {}:", battle_title(board, *battle),
        open ? fmt::format("as {} reports it",
                           team_name(context.state.board, *battle, battle->offer().side()))
             : "as it stands")));
    append_blocks(text, result_preview(board, *battle,
                                       open ? battle->offer().result()
                                            : standing_result(context.state, number)));
  }
  if (open && battle->dispute().has_result()) {
    text.push_back(block::paragraph(battle_state_sentence(board, table, *battle)));
    append_blocks(text, result_preview(board, *battle, battle->dispute().result()));
  }
  if (const wire::Result* draft = draft_of(context, *battle)) {
    const std::string command =
        open ? fmt::format("result {} send", number)
             : fmt::format("amend {}{}", number, is_solo(board) ? "" : " REASON");
    text.push_back(with_console_lines(block::heading("Your draft:"),
                                      {fmt::format(R"(Your draft, which "{}" sends:)", command)}));
    append_blocks(text, result_preview(board, *battle, *draft));
  }
  if (text.empty()) {
    return sentence_reply(fmt::format("{}. {}", battle_title(board, *battle),
                                      battle_state_sentence(board, table, *battle)));
  }
  return text_reply(std::move(text));
}

/// Lists any demotion or sacking that the result brings, and then what it does to the forces.
RichText consequences_of(const CommandContext& context, const Battle& battle,
                         const wire::Result& result) {
  RichText text = defeat_warnings(rosters_of(context), battle, result.winner());
  append_blocks(text, result_preview(context.state.board, battle, result));
  return text;
}

/// Sends exactly the result that it shows, whatever a team-mate does to the draft meanwhile.
CommandPlan plan_send(const CommandContext& context, const Battle& battle,
                      const wire::Result& result) {
  CommandPlan plan{.request =
                       battle_request(context, whole_order(battle, BattleOrder::SEND, result))};
  // Whoever plays alone can take it back, and so is not asked.
  if (is_open(context, battle) && is_allowed(check_result(context.state.board, battle, result)) &&
      !plays_alone(context.state)) {
    plan.details = consequences_of(context, battle, result);
    const Side side = side_for(context, battle);
    plan.question =
        is_side(side)
            ? fmt::format("Send this result to {}?",
                          team_name(context.state.board, battle, opponent_in(battle, side)))
            : "Settle the battle with this result?";
  }
  return plan;
}

CommandPlan plan_result(const CommandContext& context, const Battle& battle,
                        const std::optional<BattleOrder>& part) {
  if (part && part->verb() == BattleOrder::SEND) {
    const wire::Result* draft = draft_of(context, battle);
    return plan_send(context, battle, draft == nullptr ? wire::Result{} : *draft);
  }
  CommandPlan plan{.present = [context, number = battle.number()](const wire::Answer& /*answer*/) {
    return result_reply(context, number);
  }};
  if (part) {
    BattleOrder order = order_for(battle, part->verb());
    order.MergeFrom(*part);
    plan.request = battle_request(context, order);
  }
  return plan;
}

CommandPlan plan_confirm(const CommandContext& context, const Battle& battle) {
  CommandPlan plan{.request = battle_request(context, order_for(battle, BattleOrder::CONFIRM))};
  if (battle.offer().has_result() && battle.offer().side() != side_for(context, battle)) {
    plan.details = consequences_of(context, battle, battle.offer().result());
    plan.question = fmt::format("Confirm this result, as {} sent it?",
                                team_name(context.state.board, battle, battle.offer().side()));
  }
  return plan;
}

CommandPlan plan_dispute(const CommandContext& context, const Battle& battle,
                         const std::string& reason) {
  BattleOrder order = order_for(battle, BattleOrder::DISPUTE);
  order.set_text(reason);
  return {.request = battle_request(context, order)};
}

CommandPlan plan_dice(const CommandContext& context, const Battle& battle) {
  const Side side = side_for(context, battle);
  const bool settles = !is_side(side) || lacks_defender(battle) ||
                       (party_of(battle, battle.offer().side()) == opponent_in(battle, side) &&
                        !battle.offer().has_result());
  RichText warnings;
  // Platoon rule 16: the umpire's dice on a map cost a platoon nothing.
  if (is_side(side) || is_fixture(battle)) {
    for (const Side winner : parties_in_order(battle)) {
      append_blocks(warnings, defeat_warnings(rosters_of(context), battle, win_for(winner)));
    }
  }
  return {.request = battle_request(context, order_for(battle, BattleOrder::DICE)),
          .question = fmt::format(
              "{} battle {}{}?", settles ? "Roll the dice for" : "Offer dice for", battle.number(),
              battle.offer().has_result() ? ", in place of the result that was sent" : ""),
          .details = std::move(warnings)};
}

CommandPlan plan_concede(const CommandContext& context, const Battle& battle) {
  CommandPlan plan{.request = battle_request(context, order_for(battle, BattleOrder::CONCEDE))};
  const Side side = side_for(context, battle);
  if (!is_side(side)) {
    return plan;
  }
  const wire::Result* reported = defeat_reported_to(side, battle);
  plan.details = reported == nullptr ? defeat_warnings(rosters_of(context), battle,
                                                       win_for(opponent_in(battle, side)))
                                     : consequences_of(context, battle, *reported);
  plan.question = fmt::format(
      "Concede battle {}, with {}?", battle.number(),
      reported != nullptr ? "the losses that were reported" : "no losses to either side");
  return plan;
}

std::vector<const Platoon*> rosters_for_sheet(const CommandContext& context, const Battle& battle) {
  // The rosters have moved on from a battle that has closed.
  if (!is_open(context, battle)) {
    return {};
  }
  std::vector<const Platoon*> rosters = rosters_of(context);
  if (const wire::StandInPapers* papers = papers_of(context.state, battle.number())) {
    for (const Platoon& platoon : papers->platoons()) {
      rosters.push_back(&platoon);
    }
  }
  return rosters;
}

CommandPlan plan_sheet(const CommandContext& context, const Battle& battle,
                       const std::optional<std::string>& file) {
  const ClientState& state = context.state;
  const Side side = side_for(context, battle);
  return show_or_save(make_sheet(state.board, state.campaign,
                                 is_side(side) ? audience_of(side) : state.seat.audience(), battle,
                                 rosters_for_sheet(context, battle)),
                      file);
}

}  // namespace

CommandPlan plan_whole_result(const ClientState& state, const Battle& battle,
                              const wire::Result& result, BattleOrder::Verb verb) {
  const CommandContext context = context_of(state);
  return verb == BattleOrder::SEND
             ? plan_send(context, battle, result)
             : CommandPlan{.request = battle_request(context, whole_order(battle, verb, result))};
}

umpire::Amend amendment_of(const ClientState& state, int battle, const wire::Result& result) {
  umpire::Amend amendment;
  (*amendment.mutable_result() = result).set_battle(battle);
  *amendment.mutable_replaces() = standing_result(state, battle);
  return amendment;
}

CommandPlan plan_amendment(const ClientState& state, const umpire::Amend& amendment,
                           const std::string& reason) {
  umpire::Ruling ruling;
  *ruling.mutable_amend() = amendment;
  ruling.set_reason(reason);
  return plan_ruling(state, ruling, "Amend the result?");
}

std::vector<CommandSpec> battle_commands() {
  constexpr std::string_view kResultPurpose = "Draft, see or send a tabletop result";
  const auto battle = takes::battle();
  return {
      declare({.name = "sheet",
               .purpose = "Show a battle's sheet, or save it for printing",
               .is_query = true},
              plan_sheet, battle, optionally(takes::page_file())),
      declare({"result", kResultPurpose, ModeScope::kWithUnits}, plan_result, battle,
              optionally(units_result_part())),
      declare({"result", kResultPurpose, ModeScope::kWithPlatoons}, plan_result, battle,
              optionally(platoons_result_part())),
      declare({"confirm", "Accept the result that was sent"}, plan_confirm, battle),
      declare({"dispute", "Reject it"}, plan_dispute, battle,
              takes::text("REASON", "reason", "Reason")),
      declare({"dice", "Settle it by dice, if both sides say so"}, plan_dice, battle),
      declare({"concede", "Give the battle up"}, plan_concede, battle),
  };
}

}  // namespace vedette::client
