// What every seat can type.
#include <limits>

#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "client/seat/commands/replies.h"
#include "client/seat/state/client_state.h"
#include "client/seat/state/whispers.h"
#include "client/seat/text/dispatch.h"
#include "client/seat/text/roll_log_text.h"
#include "client/seat/text/view_text.h"
#include "common/base/unicode.h"
#include "common/text/descriptions/rules_text.h"
#include "common/text/phrases/campaign_text.h"

namespace vedette::client {
namespace {

template <CommandReply::NextStep kThen>
CommandPlan plan_next() {
  return show({.then = kThen});
}

CommandPlan plan_view(const CommandContext& context) {
  // In a ladder everyone sees the same.
  if (!is_proxy(context) || !is_side(context.side)) {
    return show({.then = CommandReply::NextStep::kShowView});
  }
  return from_view(context, [](const wire::View& view) {
    return CommandReply{.view = view, .then = CommandReply::NextStep::kShowView};
  });
}

CommandPlan plan_forces(const CommandContext& context) {
  return from_view(context, [&board = context.state.board](const wire::View& view) {
    return text_reply(forces_text(board, view));
  });
}

CommandPlan plan_log(const CommandContext& context, std::optional<int> wanted) {
  const auto count =
      static_cast<std::size_t>(std::max(0, wanted.value_or(std::numeric_limits<int>::max())));
  return from_log(context.state, asker_of(context),
                  [&state = context.state, count](std::span<const wire::Report> log) {
                    return log_reply(state.board,
                                     with_whispers(state, log.last(std::min(log.size(), count))));
                  });
}

CommandPlan plan_rules(const CommandContext& context) {
  const wire::Setting& setting = context.state.board.setting();
  return show(text_reply(describe_rules(context.state.board),
                         {{"setting", message_json(setting, &context.state.board)}}));
}

CommandPlan plan_briefing(const CommandContext& context) {
  return from_log(context.state, asker_of(context),
                  [&board = context.state.board](std::span<const wire::Report> log) {
                    const RichText text = briefing_text(board, log);
                    const Json data{{"briefing", join(plain_lines(text), "\n")}};
                    return text.empty() ? sentence_reply("This campaign has no briefing.", data)
                                        : text_reply(text, data);
                  });
}

CommandPlan plan_dispatch(const CommandContext& context) {
  if (!is_side(context.side)) {
    throw BadCommand{with_typing_advice(refuse(Refusal::NOT_ALLOWED, "Only a side has dispatches."),
                                        R"(Read one with "as red dispatch".)")};
  }
  return from_log(context.state, asker_of(context), [context](std::span<const wire::Report> log) {
    const std::optional<Dispatch> dispatch = latest_dispatch(knowledge_of(context), log);
    return dispatch ? text_reply(dispatch_text(*dispatch),
                                 {{"dispatch", dispatch_json(context.state.board, *dispatch)}})
                    : sentence_reply("No card has been played on your orders yet.",
                                     {{"dispatch", nullptr}});
  });
}

CommandPlan plan_rolls(const CommandContext& context) {
  return from_log(context.state, asker_of(context),
                  [setting = first_setting(context.state)](std::span<const wire::Report> log) {
                    return text_reply(describe_rolls(setting, log), rolls_json(setting, log));
                  });
}

CommandPlan plan_undo() {
  wire::Request request;
  request.mutable_undo();
  return {.request = request};
}

CommandPlan say_to(Audience to, const std::string& message) {
  wire::Request request;
  request.mutable_say()->set_to(to);
  request.mutable_say()->set_text(message);
  return {.request = request};
}

CommandPlan plan_say(const std::string& message) {
  return say_to(wire::PUBLIC, message);
}

Parameter<Audience> private_listener() {
  const Parameter<std::optional<Audience>> named = takes::side_or<std::optional<Audience>>(
      "listener", {"To", FormField::Type::kChoice},
      {{"side", std::nullopt}, {"umpire", wire::UMPIRE}, {"SIDE", {}}},
      [](Side side) { return std::optional{audience_of(side)}; });
  return {named.syntax, [named](ParseState& parse) {
            const Audience to = named.read(parse).value_or(parse.context.state.seat.audience());
            if (to == wire::PUBLIC) {
              throw BadCommand{with_typing_advice(
                  refuse(Refusal::NOT_ALLOWED, "A spectator has no side."), "Use say.")};
            }
            return to;
          }};
}

CommandPlan plan_new_code() {
  wire::Request request;
  request.mutable_replace_code();
  return {.request = request,
          .question = "Make a new code for this seat?",
          .details = {block::paragraph(
              "Once the new code is used, the old one stops working: on its slip, on every "
              "other device, and in any browser's history. So does any code that it has "
              "claimed in a later season.")},
          .present = [](const wire::Answer& answer) {
            return text_reply(
                {block::paragraph("Your new code is " + answer.code()),
                 block::console_only(
                     "Note it down, quit, and join with it. The old code works until you do.")},
                {{"meta", {{"code", answer.code()}}}});
          }};
}

Grammar usable_by(const ClientState& state) {
  return within_scope(grammar_for(state), state.board);
}

Parameter<const CommandSpec*> usable_command() {
  return parameter("COMMAND", {"Command", FormField::Type::kChoice}, [](ParseState& parse) {
    const Grammar grammar = usable_by(parse.context.state);
    return grammar.at(parse.arguments.choice("command", texts_of(grammar, &CommandSpec::name)));
  });
}

CommandPlan plan_help(const CommandContext& context, std::optional<const CommandSpec*> only) {
  constexpr int kUsageWidth = 30;
  std::vector<Strings> rows;
  Strings lines;
  for (const CommandSpec* command : only ? Grammar{*only} : usable_by(context.state)) {
    std::string usage = usage_of(*command);
    rows.push_back({usage, std::string{command->purpose}});
    if (display_width(usage) >= kUsageWidth) {
      lines.push_back(std::exchange(usage, ""));
    }
    lines.push_back(pad(usage, kUsageWidth) + std::string{command->purpose});
  }
  const std::string advice = "Names may be shortened or quoted, and a town stands for its area.";
  return show(
      text_reply({with_console_lines(block::table(std::move(rows)), std::move(lines)),
                  with_console_lines(block::paragraph(advice), {advice + " Tab completes."})}));
}

}  // namespace

std::vector<CommandSpec> seat_commands() {
  using enum ModeScope;
  constexpr bool kQuery = true;
  const auto message = takes::text("TEXT", "message", "Text");
  return {
      declare({"view", "Show where things stand and what you can do", kAll, kQuery}, plan_view),
      declare({"forces", "List every unit", kOnMap, kQuery}, plan_forces),
      declare({"log", "Show all reports, or the last few", kAll, kQuery}, plan_log,
              optionally(takes::number("COUNT", "count", "Count"))),
      declare({"rolls", "List every card and die that you have seen, with totals", kAll, kQuery},
              plan_rolls),
      declare({"rules", "Show the rules in force", kAll, kQuery}, plan_rules),
      declare({"briefing", "Show what you were told before the campaign", kOnMap, kQuery},
              plan_briefing),
      declare({"dispatch", "Show what came of your standing orders", kOnMap, kQuery},
              plan_dispatch),
      declare({"undo", "Take back your last order, if you play alone or with no fog"}, plan_undo),
      declare({"say", "Speak to everyone"}, plan_say, message),
      declare({.name = "tell",
               .purpose = "Speak to one side or the umpire, who reads all",
               .scope = kOnMap,
               .entries = {{90, "Message a side", "The other side hears nothing"}}},
              say_to, private_listener(), message),
      declare({"new-code", "Replace this seat's code, so that the old one stops working"},
              plan_new_code),
      declare({"wait", "Return when there is something to decide"},
              plan_next<CommandReply::NextStep::kWait>),
      declare({"help", "Show this list"}, plan_help, optionally(usable_command())),
      declare({"quit", "Leave; the campaign keeps"}, plan_next<CommandReply::NextStep::kQuit>),
  };
}

}  // namespace vedette::client
