// The umpire's rulings.
#include <vector>

#include "client/commands/command.h"
#include "client/link/recollection.h"
#include "client/text/monitor_text.h"
#include "client/text/preview_text.h"
#include "client/text/view_text.h"
#include "common/base/unicode.h"
#include "common/game/forces.h"
#include "common/game/house_rules.h"
#include "common/game/knowledge.h"
#include "common/game/platoons.h"
#include "common/game/repeated.h"
#include "common/game/sides.h"

namespace vedette::client {
namespace {

using umpire::Ruling;

/// Reads a side and one of its formations into a message that has both.
template <typename Message>
const Formation& read_subject(Arguments& arguments, const Context& context, Message& message,
                              std::size_t reserve) {
  message.set_side(arguments.side());
  const wire::Army& army = known_army(context.picture.view, message.side());
  message.set_formation(arguments.name(fmt::format("{} formation", side_name(message.side())),
                                       texts_of(army.formations(), &Formation::name), reserve));
  return *find_formation(army, message.formation());
}

std::string read_unit(Arguments& arguments, const Formation& formation, std::size_t reserve) {
  return arguments.name("unit of " + formation.name(),
                        texts_of(formation.units(), &wire::Unit::name), reserve);
}

Plan plan_status(Arguments& /*arguments*/, const Context& context) {
  const umpire::Monitor& monitor = context.picture.monitor;
  return show({.text = monitor_text(monitor, now()), .data = {{"status", monitor_json(monitor)}}});
}

template <Ruling::KindCase kKind>
Plan plan_simple(Arguments& arguments, const Context& /*context*/) {
  Ruling ruling;
  Ruling::GetReflection()->MutableMessage(&ruling, Ruling::descriptor()->FindFieldByNumber(kKind));
  ruling.set_reason(arguments.rest());
  return {.request = ruling_request(ruling)};
}

Plan plan_as(Arguments& arguments, const Context& context) {
  const Grammar grammar = proxy_commands();
  if (is_ladder(context.picture.board)) {
    return plan_command(grammar, arguments,
                        {context.picture, wire::NO_SIDE, read_platoon(arguments, context, 1)});
  }
  return plan_command(grammar, arguments, {context.picture, arguments.side()});
}

Plan plan_announce(Arguments& arguments, const Context& /*context*/) {
  Ruling ruling;
  ruling.mutable_announce()->set_text(arguments.text("announcement"));
  return {.request = ruling_request(ruling)};
}

Plan plan_disclose(Arguments& arguments, const Context& context) {
  Ruling ruling;
  read_subject(arguments, context, *ruling.mutable_disclose(), 0);
  return rule_after_preview(ruling, arguments, "Disclose it?");
}

Plan plan_finish(Arguments& arguments, const Context& context) {
  Ruling ruling;
  if (is_ladder(context.picture.board)) {
    ruling.mutable_finish();
    // A winner goes to the server to be refused, and is not taken for the reason.
    for (const wire::Outcome winner : {wire::RED_WINS, wire::BLACK_WINS, wire::DRAW}) {
      if (arguments.accept(keyword(winner))) {
        ruling.mutable_finish()->set_winner(winner);
      }
    }
    arguments.accept("score");
    return rule_after_preview(ruling, arguments, "End the ladder as it stands?");
  }
  ruling.mutable_finish()->set_winner(
      std::array{wire::UNDECIDED, wire::RED_WINS, wire::BLACK_WINS, wire::DRAW}.at(
          arguments.empty() ? 0 : arguments.choice("winner", {"score", "red", "black", "draw"})));
  return rule_after_preview(ruling, arguments, "End the campaign and lift the fog?");
}

Plan plan_relocate(Arguments& arguments, const Context& context) {
  Ruling ruling;
  read_subject(arguments, context, *ruling.mutable_relocate(), 1);
  ruling.mutable_relocate()->set_area(arguments.area(context.picture.board));
  return rule_after_preview(ruling, arguments, "Move it?");
}

template <bool kRemoves>
Plan plan_strength(Arguments& arguments, const Context& context) {
  Ruling ruling;
  wire::Strength& strength = *ruling.mutable_set_strength();
  strength.set_unit(read_unit(
      arguments, read_subject(arguments, context, strength, kRemoves ? 1 : 2), kRemoves ? 0 : 1));
  strength.set_sp(kRemoves ? 0 : arguments.number("number of SP"));
  return rule_after_preview(ruling, arguments, "Change the unit?");
}

void read_new_unit(Arguments& arguments, wire::Unit& unit) {
  unit.set_name(arguments.word("unit's name"));
  // "elite/cavalry" keeps the quality from being taken for the first word of the reason.
  const Lines kind =
      split(arguments.word("unit's type", {"infantry", "cavalry", "artillery"}), '/');
  unit.set_type(kind.empty() ? "" : kind.back());
  unit.set_quality(kind.size() > 1 ? kind.front() : "");
  unit.set_sp(arguments.number("number of SP"));
}

Plan plan_add_unit(Arguments& arguments, const Context& context) {
  Ruling ruling;
  read_subject(arguments, context, *ruling.mutable_add_unit(), 3);
  read_new_unit(arguments, *ruling.mutable_add_unit()->mutable_unit());
  return rule_after_preview(ruling, arguments, "Add the unit?");
}

Plan plan_add_formation(Arguments& arguments, const Context& context) {
  Ruling ruling;
  umpire::AddUnit& added = *ruling.mutable_add_unit();
  added.set_side(arguments.side());
  added.set_formation(arguments.word("formation's name"));
  added.set_area(arguments.area(context.picture.board));
  read_new_unit(arguments, *added.mutable_unit());
  return rule_after_preview(ruling, arguments, "Add the formation?");
}

Plan plan_remove_formation(Arguments& arguments, const Context& context) {
  Ruling ruling;
  read_subject(arguments, context, *ruling.mutable_remove_formation(), 0);
  return rule_after_preview(ruling, arguments, "Remove the formation?");
}

Plan plan_town(Arguments& arguments, const Context& context) {
  Ruling ruling;
  ruling.mutable_set_town()->set_area(arguments.area(context.picture.board));
  ruling.mutable_set_town()->set_owner(
      static_cast<Side>(arguments.choice("owner", {"neutral", "red", "black"})));
  return rule_after_preview(ruling, arguments, "Change the town?");
}

Plan plan_amend(Arguments& arguments, const Context& context) {
  const int number = arguments.number("battle's number");
  const wire::Result* draft = find_draft(context.picture.view, wire::NO_SIDE, number);
  Ruling ruling;
  wire::Result& result = *ruling.mutable_amend()->mutable_result();
  result = draft == nullptr ? standing_result(context.picture, number) : *draft;
  result.set_battle(number);
  return rule_after_preview(ruling, arguments, "Amend the result?");
}

Plan plan_void(Arguments& arguments, const Context& /*context*/) {
  Ruling ruling;
  ruling.mutable_void_result()->set_battle(arguments.number("battle's number"));
  return rule_after_preview(ruling, arguments, "Void it?");
}

Plan plan_rewind(Arguments& arguments, const Context& /*context*/) {
  Ruling ruling;
  ruling.mutable_rewind()->set_card(arguments.number("card's number"));
  return rule_after_preview(ruling, arguments, "Rewind?");
}

Plan plan_rule(Arguments& arguments, const Context& context) {
  const wire::Setting& setting = context.picture.board.setting();
  const auto settings = rule_settings(setting);
  if (arguments.empty()) {
    return show({.text = texts_of(settings,
                                  [](const auto& one) { return one.first + " = " + one.second; })});
  }
  Ruling ruling;
  umpire::ChangeRule& change = *ruling.mutable_change_rule();
  change.set_key(
      arguments.word("rule", texts_of(settings, [](const auto& one) { return one.first; })));
  arguments.accept("=");
  const std::vector<HouseRule> rules = house_rules_of(setting.mode());
  const HouseRule* rule = find_by(rules, &HouseRule::key, change.key());
  change.set_value(arguments.word("value", rule == nullptr ? Lines{} : choices_of(*rule)));
  if (lower_case(change.value()) == "freeze") {
    change.mutable_value()->append(" " + arguments.word("number of cards"));
  }
  return rule_after_preview(ruling, arguments, "Change it, and tell everyone?");
}

Plan plan_preview(Arguments& arguments, const Context& context) {
  const Plan meant = plan_command(grammar_for(wire::UMPIRE), arguments, context);
  Ruling ruling;
  if (!meant.request || !meant.request->has_ruling() ||
      !ruling.ParseFromString(meant.request->ruling())) {
    throw BadCommand{refuse(Refusal::NOT_ALLOWED, "Only a ruling on the game has a preview.")};
  }
  ruling.set_preview(true);
  return {
      .request = ruling_request(ruling), .present = [context](const wire::Answer& answer) {
        umpire::Preview preview;
        std::ignore = preview.ParseFromString(answer.preview());
        const Lines text = preview_text(context.picture.board, preview);
        return Reply{.text = text, .data = {{"text", text}, {"preview", message_json(preview)}}};
      }};
}

Plan plan_seat(Arguments& arguments, const Context& context) {
  using wire::SeatChanged;
  Ruling ruling;
  umpire::ChangeSeat& change = *ruling.mutable_change_seat();
  change.set_change(static_cast<SeatChanged::Change>(
      arguments.choice("next word", {"add", "reissue", "revoke"})));
  wire::Seat& seat = *change.mutable_seat();
  Plan plan;
  if (change.change() == SeatChanged::ADDED) {
    seat.set_audience(
        kAudiences.at(arguments.choice("role", {"spectator", "red", "black", "umpire"})));
    seat.set_name(arguments.text("seat's name"));
  } else {
    seat.set_name(arguments.name(
        "seat",
        texts_of(context.picture.monitor.seats(),
                 [](const umpire::Presence& presence) { return presence.seat().name(); }),
        0));
    plan.question = fmt::format("Cut off the present code of {}?", seat.name());
  }
  plan.request = ruling_request(ruling);
  if (change.change() != SeatChanged::REVOKED) {
    plan.present = [name = seat.name()](const wire::Answer& answer) {
      return code_reply(name, answer.code());
    };
  }
  return plan;
}

}  // namespace

Grammar umpire_commands() {
  return {
      {"status", "", "Show who is connected, who is awaited, and health", plan_status},
      {"as", "SIDE COMMAND",
       "See or save what a side knows, or give its order; in a ladder, a platoon's", plan_as},
      {"start", "", "Begin without waiting for ready", plan_simple<Ruling::kStart>},
      {"pause", "[REASON]", "Stop all orders", plan_simple<Ruling::kPause>},
      {"resume", "", "Let play go on", plan_simple<Ruling::kResume>},
      {"announce", "TEXT", "Make an announcement to every seat", plan_announce},
      {"disclose", "SIDE FORMATION", "Show that side's formation to its enemy", plan_disclose,
       Scope::kOnMap},
      {"relocate", "SIDE FORMATION AREA REASON", "Move a formation", plan_relocate, Scope::kOnMap},
      {"sp", "SIDE FORMATION UNIT SP REASON", "Set a unit's strength", plan_strength<false>,
       Scope::kWithUnits},
      {"add-unit", "SIDE FORMATION NAME [QUALITY/]TYPE SP REASON", "Add a unit", plan_add_unit,
       Scope::kWithUnits},
      {"add-formation", "SIDE NAME AREA UNIT [QUALITY/]TYPE SP REASON",
       "Add a formation with its first unit", plan_add_formation, Scope::kWithUnits},
      {"remove-unit", "SIDE FORMATION UNIT REASON", "Remove a unit", plan_strength<true>,
       Scope::kWithUnits},
      {"remove-formation", "SIDE FORMATION REASON", "Remove a formation", plan_remove_formation,
       Scope::kWithUnits},
      {"town", "TOWN red|black|neutral REASON", "Change a town's owner", plan_town, Scope::kOnMap},
      {"amend", "BATTLE REASON", "Replace a closed battle's result with your draft", plan_amend},
      {"void", "BATTLE REASON", "Annul a battle, or a result not yet in effect", plan_void},
      {"rewind", "CARD REASON", "Go back to a card as it was turned", plan_rewind},
      {"rule", "[KEY VALUE [REASON]]", "List the house rules, or change one", plan_rule},
      {"finish", "[score|red|black|draw [REASON]]", "End the campaign", plan_finish},
      {"preview", "RULING", "Show what a ruling would do, changing nothing", plan_preview},
      {"seat", "add red|black|spectator|umpire NAME | reissue SEAT | revoke SEAT",
       "Add a seat, or replace or withdraw a code", plan_seat}};
}

}  // namespace vedette::client
