// How the umpire runs a campaign.
#include <vector>

#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "client/seat/commands/replies.h"
#include "client/seat/commands/rulings.h"
#include "client/seat/text/monitor_text.h"
#include "client/seat/text/preview_text.h"
#include "common/army/commands.h"
#include "common/base/clock.h"
#include "common/base/unicode.h"
#include "common/protocol/modes.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/rulebook/deadlines.h"
#include "common/rulebook/house_rules.h"

namespace vedette::client {
namespace {

using umpire::Ruling;

CommandPlan plan_status(const CommandContext& context) {
  const umpire::Monitor& monitor = context.state.monitor;
  return show(text_reply(describe_monitor(context.state.board, monitor, now()),
                         {{"status", monitor_json(context.state.board, monitor)}}));
}

/// Reads a side, one of its commands or a ladder's platoon, and then what that would type.
CommandPlan read_proxy_command(ParseState& parse) {
  CommandContext proxy{parse.context.state, wire::NO_SIDE};
  if (is_ladder(proxy.state.board)) {
    proxy.platoon = takes::read_platoon(parse, "platoon", takes::all_platoons(proxy), 1);
  } else if (const auto& commands = proxy.state.board.setting().commands(); !commands.empty()) {
    Strings names = keywords(proxy.state.board.setting(), proxy.state.board.sides());
    append(names, texts_of(commands, [](const auto& command) { return command.name(); }));
    const std::string name = parse.arguments.name("side or command", names, 1);
    const auto* command = vedette::find_command(proxy.state.board.setting(), name);
    proxy.side = side_called(proxy.state.board.setting(), name);
    if (command != nullptr) {
      proxy.side = command->side();
      proxy.command = name;
    }
  } else {
    proxy.side = takes::side().read(parse);
  }
  // Asking for the other side's view changes the one that is displayed.
  if (proxy.side != parse.context.viewed_side && parse.arguments.peek() != "view" &&
      !plays_both_sides(proxy.state)) {
    require_truth_displayed(parse.context);
  }
  return plan_command(proxy_commands(), {parse.arguments, proxy, parse.wants_fields});
}

CommandPlan read_umpires_command(ParseState& parse) {
  return plan_command(grammar_for(wire::UMPIRE),
                      {parse.arguments, parse.context, parse.wants_fields});
}

umpire::Announce announcement(const std::string& text) {
  umpire::Announce ruling;
  ruling.set_text(text);
  return ruling;
}

umpire::Finish finishing(std::optional<wire::Outcome> winner) {
  umpire::Finish ruling;
  ruling.set_winner(winner.value_or(wire::UNDECIDED));
  return ruling;
}

/// Reads a winner, though a ladder has none to name. The server then refuses it, and it is not
/// taken for the reason.
std::optional<wire::Outcome> read_stray_winner(ParseState& parse) {
  std::optional<wire::Outcome> named;
  for (const wire::Outcome winner : {wire::RED_WINS, wire::BLACK_WINS, wire::DRAW}) {
    named = parse.arguments.accept(keyword(parse.context.state.board.setting(), winner)) ? winner
                                                                                         : named;
  }
  parse.arguments.accept("score");
  return named;
}

/// Reads as many more words as belong to a deadline such as "2 days" or "Thursday at 7 pm".
std::string read_rest_of_deadline(ArgumentReader& arguments, std::string deadline) {
  constexpr int kMaxWords = 5;
  ArgumentReader ahead = arguments;
  std::string longer = deadline;
  const std::string two_words = fmt::format("{} {}", deadline, arguments.peek());
  for (int count = 0; count < kMaxWords && !ahead.empty(); ++count) {
    longer += " " + ahead.word("deadline");
    if (is_deadline(longer)) {
      deadline = longer;
      arguments = ahead;
    }
  }
  // The refusal of a mistyped time should quote the time too.
  return is_deadline(deadline) || lower_case(deadline) == "none" ? deadline : two_words;
}

umpire::Extend extension(const std::string& typed) {
  const std::chrono::seconds delay =
      parse_duration(lower_case(tidy(typed))).value_or(std::chrono::seconds{});
  if (delay.count() == 0 && lower_case(tidy(typed)) != "off") {
    throw BadCommand{refuse(
        Refusal::BAD_REQUEST,
        R"(Give a length of time, such as "1d" or "2 weeks", or "off"; not {}.)", quote(typed))};
  }
  umpire::Extend ruling;
  ruling.set_seconds(delay.count());
  return ruling;
}

umpire::ChangeRule read_rule_change(ParseState& parse) {
  const wire::Setting& setting = parse.context.state.board.setting();
  ArgumentReader& arguments = parse.arguments;
  umpire::ChangeRule change;
  change.set_key(arguments.word(
      "rule", texts_of(rule_settings(setting), [](const auto& one) { return one.first; })));
  arguments.accept("=");
  const std::vector<HouseRule> rules = house_rules_of(mode_of(setting));
  const HouseRule* rule = find_by(rules, key_of, change.key());
  const bool is_whole = arguments.is_at_field();
  change.set_value(arguments.word("value", rule == nullptr ? Strings{} : choices_of(*rule)));
  if (!is_whole && lower_case(change.value()) == "freeze") {
    change.mutable_value()->append(" " + arguments.word("number of cards"));
  } else if (!is_whole && rule != nullptr && rule->form == HouseRule::Form::kDeadline) {
    change.set_value(read_rest_of_deadline(arguments, change.value()));
  }
  return change;
}

CommandPlan plan_rule(const CommandContext& context,
                      const std::optional<umpire::ChangeRule>& change, const std::string& reason) {
  if (!change) {
    std::vector<Strings> rows;
    for (const auto& [key, value] : rule_settings(context.state.board.setting())) {
      rows.push_back({key, value});
    }
    Strings lines = texts_of(rows, [](const Strings& row) { return join(row, " = "); });
    return show(text_reply({with_console_lines(block::table(std::move(rows)), std::move(lines))}));
  }
  Ruling ruling;
  *ruling.mutable_change_rule() = *change;
  ruling.set_reason(reason);
  return plan_ruling(context.state, ruling, "Change it, and tell everyone?");
}

CommandPlan plan_preview(const CommandContext& context, const CommandPlan& meant) {
  Ruling ruling;
  if (!meant.request || !meant.request->has_ruling() ||
      !ruling.ParseFromString(meant.request->ruling())) {
    throw BadCommand{refuse(Refusal::NOT_ALLOWED, "Only a ruling on the game has a preview.")};
  }
  ruling.set_preview(true);
  return {.request = ruling_request(ruling), .present = [context](const wire::Answer& answer) {
            umpire::Preview preview;
            std::ignore = preview.ParseFromString(answer.preview());
            CommandReply reply = text_reply(preview_text(context.state.board, preview));
            reply.data = {{"text", reply.text},
                          {"preview", message_json(preview, &context.state.board)}};
            return reply;
          }};
}

CommandPlan plan_seat_change(wire::SeatChanged::Change change, Audience role,
                             const std::string& name) {
  Ruling ruling;
  ruling.mutable_change_seat()->set_change(change);
  ruling.mutable_change_seat()->mutable_seat()->set_audience(role);
  ruling.mutable_change_seat()->mutable_seat()->set_name(name);
  CommandPlan plan{.request = ruling_request(ruling)};
  if (change != wire::SeatChanged::ADDED) {
    plan.question =
        fmt::format("Cut off the present code of {}{}?", name,
                    change == wire::SeatChanged::REISSUED ? ", and make a new one" : "");
  }
  if (change != wire::SeatChanged::REVOKED) {
    plan.present = [name](const wire::Answer& answer) { return code_reply(name, answer.code()); };
  }
  return plan;
}

CommandPlan plan_bot(const std::string& name, const std::optional<std::string>& level) {
  Ruling ruling;
  ruling.mutable_seat_bot()->set_seat(name);
  ruling.mutable_seat_bot()->set_level(level == "off" ? "" : lower_case(level.value_or("normal")));
  return {.request = ruling_request(ruling),
          .question =
              level == "off" ? "" : fmt::format("Have the bot play {}, and tell everyone?", name)};
}

Parameter<CommandPlan> seat_change() {
  using wire::SeatChanged;
  const auto role = takes::side_or<Audience>(
      "role", {"Role", FormField::Type::kChoice},
      {{"spectator", wire::PUBLIC}, {"SIDE", {}}, {"umpire", wire::UMPIRE}}, audience_of);
  const auto seat = parameter("SEAT", {"Seat", FormField::Type::kChoice}, [](ParseState& parse) {
    return parse.name(
        "seat", texts_of(parse.context.state.monitor.seats(),
                         [](const umpire::Presence& presence) { return presence.seat().name(); }));
  });
  return one_of<CommandPlan>(
      "next word",
      {{"add", sequence(std::bind_front(plan_seat_change, SeatChanged::ADDED), role,
                        takes::text("NAME", "seat's name", "Name"))},
       {"reissue",
        sequence(std::bind_front(plan_seat_change, SeatChanged::REISSUED, wire::PUBLIC), seat)},
       {"revoke",
        sequence(std::bind_front(plan_seat_change, SeatChanged::REVOKED, wire::PUBLIC), seat)},
       {"bot", sequence(plan_bot, seat, optionally(takes::word("LEVEL|off", "level", "Level")))}});
}

/// Returns the plan as it is, for a command whose one parameter is itself a plan.
CommandPlan as_read(const CommandPlan& plan) {
  return plan;
}

}  // namespace

std::vector<CommandSpec> umpire_commands() {
  constexpr std::string_view kFinishPurpose = "End the campaign";
  const auto winner = takes::side_or<wire::Outcome>(
      "winner", {"Winner", FormField::Type::kChoice},
      {{"score", wire::UNDECIDED}, {"SIDE", {}}, {"draw", wire::DRAW}}, win_for);
  const Parameter<umpire::ChangeRule> rule{
      {"KEY VALUE", {{"Rule", FormField::Type::kChoice}, {"Value", FormField::Type::kWord}}},
      read_rule_change};
  return {
      declare({"status", "Show who is connected, who is awaited, and health"}, plan_status),
      declare(
          {"as", "See or save what a side knows, or give its order, a command's or a platoon's"},
          as_read, Parameter<CommandPlan>{{"SIDE COMMAND"}, read_proxy_command}),
      declare_ruling({.name = "start",
                      .purpose = "Begin without waiting for ready",
                      .entries = {{70, "Start", "Begin without waiting for ready"}}},
                     &Ruling::mutable_start, "", bare<umpire::Start>),
      declare_ruling({.name = "pause",
                      .purpose = "Stop all orders",
                      .entries = {{50, "Pause", "Stop all orders"}}},
                     &Ruling::mutable_pause, "", bare<umpire::Pause>),
      declare_ruling({.name = "resume",
                      .purpose = "Let play go on",
                      .entries = {{60, "Resume", "Let play go on"}}},
                     &Ruling::mutable_resume, "", bare<umpire::Resume>),
      declare_ruling({.name = "run",
                      .purpose = "Play on the standing orders now, as if the deadline had passed",
                      .entries = {{65, "Run now", "Play on the orders as they stand"}}},
                     &Ruling::mutable_run, "Play on the orders as they stand, sealed or not?",
                     bare<umpire::RunNow>),
      declare_ruling(
          {.name = "extend",
           .purpose = "Put the deadline off, for a day or over a holiday",
           .entries = {{66, "Extend the deadline", "No deadline falls before the new one"}}},
          &Ruling::mutable_extend, "", extension,
          takes::text("TIME|off", "length of time", "By how long, such as 1 day or 2 weeks")),
      declare_ruling({.name = "announce",
                      .purpose = "Make an announcement to every seat",
                      .entries = {{80, "Announce", "To every seat"}}},
                     &Ruling::mutable_announce, "", announcement,
                     takes::text("TEXT", "announcement", "Text")),
      declare({.name = "rule",
               .purpose = "List the house rules, or change one",
               .entries = {{210, "Change a house rule", "Everyone is told"}}},
              plan_rule, optionally(rule), reason_for(Ruling::kChangeRule)),
      declare_ruling({.name = "finish",
                      .purpose = kFinishPurpose,
                      .scope = ModeScope::kOnMap,
                      .entries = {{220, "End the campaign", "And lift the fog"}}},
                     &Ruling::mutable_finish, "End the campaign and lift the fog?", finishing,
                     optionally(winner)),
      declare_ruling({.name = "finish",
                      .purpose = kFinishPurpose,
                      .scope = ModeScope::kLadder,
                      .entries = {{220, "End the ladder", "As it stands"}}},
                     &Ruling::mutable_finish, "End the ladder as it stands?", finishing,
                     Parameter<std::optional<wire::Outcome>>{{}, read_stray_winner}),
      declare({"preview", "Show what a ruling would do, changing nothing"}, plan_preview,
              Parameter<CommandPlan>{{"RULING"}, read_umpires_command}),
      declare({.name = "seat",
               .purpose = "Add a seat, replace or withdraw a code, or give a seat to the bot",
               .entries = {{180, "Add a seat", "For a team-mate or a spectator", "add"},
                           {190, "Reissue a code", "The old one is cut off", "reissue"},
                           {200, "Revoke a code", "Nobody can use the seat", "revoke"}}},
              as_read, seat_change()),
  };
}

}  // namespace vedette::client
