// Reporting a tabletop battle, as a side or as the umpire.
#include "client/commands/command.h"
#include "client/link/recollection.h"
#include "client/text/battle_text.h"
#include "client/text/sheet.h"
#include "common/base/failure.h"
#include "common/base/files.h"
#include "common/game/battles.h"
#include "common/game/knowledge.h"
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
  if (picture.seat.audience() == wire::PUBLIC) {
    throw BadCommand{refuse(Refusal::NOT_ALLOWED,
                            "A spectator hears only that a battle is open, and who wins.")};
  }
  throw BadCommand{
      refuse(Refusal::NO_SUCH_BATTLE, "There is no battle {}. {}", number,
             open.empty() ? "No battle is open." : fmt::format("Open now: {}.", list_of(open)))};
}

bool is_open(const Context& context, const Battle& battle) {
  return find_battle(context.picture.view.battles(), battle.number()) != nullptr;
}

wire::Request battle_request(const Context& context, const Battle& battle, BattleOrder::Verb verb,
                             const wire::Result& changes = {}, const std::string& text = "",
                             bool whole = false) {
  wire::Order order;
  BattleOrder& given = *order.mutable_battle();
  given.set_verb(verb);
  given.set_battle(battle.number());
  given.set_offer(battle.offer().serial());
  *given.mutable_changes() = changes;
  given.set_text(text);
  given.set_whole(whole);
  return order_request(context, order);
}

const wire::Result* draft_of(const Context& context, int battle) {
  const wire::View& view = context.picture.view;
  return is_side(context.side)
             ? find_by(known_army(view, context.side).drafts(), &wire::Result::battle, battle)
             : find_draft(view, battle);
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
    reply.text.push_back(
        fmt::format("{}, {}:", battle_title(context.picture.board, *battle),
                    open ? fmt::format("as {} reports it", side_name(battle->offer().side()))
                         : "as it stands"));
    append(reply.text, result_preview(*battle, open ? battle->offer().result()
                                                    : standing_result(context.picture, number)));
  }
  if (open && battle->dispute().has_result()) {
    reply.text.push_back(
        battle_state_sentence(context.picture.board, context.picture.view.table(), *battle));
    append(reply.text, result_preview(*battle, battle->dispute().result()));
  }
  if (const wire::Result* draft = draft_of(context, number)) {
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

wire::Strength read_strength(Arguments& arguments, const Battle& battle) {
  wire::Strength strength;
  strength.set_side(arguments.side());
  const std::string fielded =
      fmt::format("{} formation in battle {}", side_name(strength.side()), battle.number());
  strength.set_formation(arguments.name(
      fielded, texts_of(force_of(battle, strength.side()), &wire::Troops::formation), 2));
  const wire::Troops& troops = *find_troops(battle, strength.side(), strength.formation());
  strength.set_unit(
      arguments.name(fmt::format("unit of {} in battle {}", troops.formation(), battle.number()),
                     texts_of(troops.units(), &wire::Unit::name), 1));
  strength.set_sp(arguments.number("number of SP left"));
  return strength;
}

/// It sends the very result that it shows, whatever a team-mate does to the draft meanwhile.
Plan plan_send(const Context& context, const Battle& battle, const wire::Result& result) {
  Plan plan{.request = battle_request(context, battle, BattleOrder::SEND, result, "", true)};
  if (is_open(context, battle) && !check_result(battle, result)) {
    plan.details = result_preview(battle, result);
    plan.question = is_side(context.side)
                        ? fmt::format("Send this result to {}?", side_name(enemy_of(context.side)))
                        : "Settle the battle with this result?";
  }
  return plan;
}

Plan plan_result(Arguments& arguments, const Context& context) {
  enum Part : std::size_t { kWinner, kSp, kSend, kClear };
  const Battle& battle = read_battle(arguments, context);
  Plan plan{.present = [context, number = battle.number()](const wire::Answer& /*answer*/) {
    return result_reply(context, number);
  }};
  if (arguments.empty()) {
    return plan;
  }
  const std::size_t part = arguments.choice("next word", {"winner", "sp", "send", "clear"});
  if (part == kSend) {
    const wire::Result* draft = draft_of(context, battle.number());
    return plan_send(context, battle, draft == nullptr ? wire::Result{} : *draft);
  }
  wire::Result changes;
  if (part == kWinner) {
    changes.set_winner(std::array{wire::RED_WINS, wire::BLACK_WINS, wire::DRAW}.at(
        arguments.choice("winner", {"red", "black", "draw"})));
  } else if (part == kSp) {
    *changes.add_remaining() = read_strength(arguments, battle);
  }
  plan.request = battle_request(context, battle,
                                part == kClear ? BattleOrder::CLEAR : BattleOrder::DRAFT, changes);
  return plan;
}

Plan plan_confirm(Arguments& arguments, const Context& context) {
  const Battle& battle = read_battle(arguments, context);
  Plan plan{.request = battle_request(context, battle, BattleOrder::CONFIRM)};
  if (battle.offer().has_result() && battle.offer().side() != context.side) {
    plan.details = result_preview(battle, battle.offer().result());
    plan.question =
        fmt::format("Confirm this result, as {} sent it?", side_name(battle.offer().side()));
  }
  return plan;
}

Plan plan_dispute(Arguments& arguments, const Context& context) {
  const Battle& battle = read_battle(arguments, context);
  return {.request =
              battle_request(context, battle, BattleOrder::DISPUTE, {}, arguments.text("reason"))};
}

Plan plan_dice(Arguments& arguments, const Context& context) {
  const Battle& battle = read_battle(arguments, context);
  const bool settles = !is_side(context.side) || (battle.offer().side() == enemy_of(context.side) &&
                                                  !battle.offer().has_result());
  return {.request = battle_request(context, battle, BattleOrder::DICE),
          .question = fmt::format(
              "{} battle {}{}?", settles ? "Roll the dice for" : "Offer dice for", battle.number(),
              battle.offer().has_result() ? ", in place of the result that was sent" : "")};
}

Plan plan_concede(Arguments& arguments, const Context& context) {
  const Battle& battle = read_battle(arguments, context);
  Plan plan{.request = battle_request(context, battle, BattleOrder::CONCEDE)};
  if (!is_side(context.side)) {
    return plan;
  }
  const wire::Result* reported = defeat_reported_to(context.side, battle);
  if (reported != nullptr) {
    plan.details = result_preview(battle, *reported);
  }
  plan.question = fmt::format(
      "Concede battle {}, with {}?", battle.number(),
      reported != nullptr ? "the losses that were reported" : "no losses to either side");
  return plan;
}

Reply save_sheet(const Sheet& sheet, std::filesystem::path file) {
  if (file.string().starts_with("~/")) {
    file = environment("HOME") + file.string().substr(1);
  }
  try {
    write_new_file(file, sheet_html(sheet));
  } catch (const Failure& failure) {
    return {.refusal = refuse(Refusal::FILE_ERROR, "{}", failure.what())};
  }
  const std::string path = std::filesystem::absolute(file).string();
  return {.text = {fmt::format("Saved {}. Open it in a browser to print it.", path)},
          .data = {{"meta", {{"file", path}}}}};
}

Plan plan_sheet(Arguments& arguments, const Context& context) {
  const Picture& picture = context.picture;
  const Sheet sheet =
      make_sheet(picture.board, picture.campaign,
                 is_side(context.side) ? audience_of(context.side) : picture.seat.audience(),
                 read_battle(arguments, context));
  if (arguments.empty()) {
    return show({.text = sheet_text(sheet)});
  }
  return {.present = [sheet, file = arguments.rest()](const wire::Answer& /*answer*/) {
    return save_sheet(sheet, file);
  }};
}

}  // namespace

Plan plan_whole_result(const Picture& picture, const Battle& battle, const wire::Result& result,
                       BattleOrder::Verb verb) {
  const Context context{picture, side_of(picture.seat.audience())};
  return verb == BattleOrder::SEND
             ? plan_send(context, battle, result)
             : Plan{.request = battle_request(context, battle, verb, result, "", true)};
}

Grammar battle_commands() {
  return {
      {"sheet", "BATTLE [FILE.html]", "Show a battle's sheet, or save it for printing", plan_sheet},
      {"result", "BATTLE [winner red|black|draw | sp SIDE FORMATION UNIT LEFT | send | clear]",
       "Draft, see or send a tabletop result", plan_result},
      {"confirm", "BATTLE", "Accept the result that was sent", plan_confirm},
      {"dispute", "BATTLE REASON", "Reject it", plan_dispute},
      {"dice", "BATTLE", "Settle it by dice, if both sides say so", plan_dice},
      {"concede", "BATTLE", "Give the battle up", plan_concede}};
}

}  // namespace vedette::client
