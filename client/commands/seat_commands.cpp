// What every seat can type.
#include "client/commands/command.h"
#include "client/link/picture.h"
#include "client/text/view_text.h"
#include "common/base/unicode.h"
#include "common/chance/roll_log.h"
#include "common/text/rules_text.h"

namespace vedette::client {
namespace {

template <Reply::Then kThen>
Plan plan_next(Arguments& /*arguments*/, const Context& /*context*/) {
  return show({.then = kThen});
}

Plan plan_forces(Arguments& /*arguments*/, const Context& context) {
  return show({.text = forces_text(context.picture.board, context.picture.view)});
}

Plan plan_log(Arguments& arguments, const Context& context) {
  std::span<const wire::Report> reports = context.picture.log;
  if (!arguments.empty()) {
    reports = reports.last(
        std::min(reports.size(), static_cast<std::size_t>(std::max(0, arguments.number("count")))));
  }
  return show(log_reply(context.picture.board, reports));
}

Plan plan_rules(Arguments& /*arguments*/, const Context& context) {
  const wire::Setting& setting = context.picture.board.setting();
  return show({.text = rules_text(setting), .data = {{"setting", message_json(setting)}}});
}

Plan plan_rolls(Arguments& /*arguments*/, const Context& context) {
  const wire::Setting setting = first_setting(context.picture);
  return show({.text = roll_log_text(setting, context.picture.log),
               .data = roll_log_json(setting, context.picture.log)});
}

Plan plan_chronicle(Arguments& arguments, const Context& /*context*/) {
  wire::Request request;
  request.mutable_chronicle();
  return {.request = request,
          .present = [file = arguments.text("file's name")](const wire::Answer& answer) {
            return save_page(answer.page(), file);
          }};
}

Plan say_to(Audience to, Arguments& arguments) {
  wire::Request request;
  request.mutable_say()->set_to(to);
  request.mutable_say()->set_text(arguments.text("message"));
  return {.request = request};
}

Plan plan_say(Arguments& arguments, const Context& /*context*/) {
  return say_to(wire::PUBLIC, arguments);
}

Plan plan_tell(Arguments& arguments, const Context& context) {
  const std::array listeners{context.picture.seat.audience(), wire::UMPIRE, wire::RED_SIDE,
                             wire::BLACK_SIDE};
  const Audience to =
      listeners.at(arguments.choice("listener", {"side", "umpire", "red", "black"}));
  if (to == wire::PUBLIC) {
    throw BadCommand{refuse(Refusal::NOT_ALLOWED, "A spectator has no side. Use say.")};
  }
  return say_to(to, arguments);
}

Plan plan_help(Arguments& arguments, const Context& context) {
  Grammar grammar =
      within_scope(grammar_for(context.picture.seat.audience()), context.picture.board);
  if (!arguments.empty()) {
    grammar = {grammar.at(arguments.choice("command", texts_of(grammar, &Command::name)))};
  }
  constexpr int kUsageWidth = 30;
  Reply reply;
  for (const Command& command : grammar) {
    std::string usage = fmt::format("{} {}", command.name, command.usage);
    if (display_width(usage) >= kUsageWidth) {
      reply.text.push_back(std::exchange(usage, ""));
    }
    reply.text.push_back(pad(usage, kUsageWidth) + std::string{command.purpose});
  }
  reply.text.emplace_back(
      "Names may be shortened or quoted, and a town stands for its area. Tab completes.");
  return show(reply);
}

}  // namespace

Grammar seat_commands() {
  return {{"view", "", "Show where things stand and what you can do",
           plan_next<Reply::Then::kShowView>},
          {"forces", "", "List every unit", plan_forces, Scope::kOnMap},
          {"log", "[COUNT]", "Show all reports, or the last few", plan_log},
          {"rolls", "", "List every card and die that you have seen, with totals", plan_rolls},
          {"rules", "", "Show the rules in force", plan_rules},
          {"chronicle", "FILE.html", "Save the campaign, as far as you know it, as a page",
           plan_chronicle},
          {"say", "TEXT", "Speak to everyone", plan_say},
          {"tell", "side|umpire|red|black TEXT", "Speak to one side or the umpire, who reads all",
           plan_tell, Scope::kOnMap},
          {"wait", "", "Return when there is something to decide", plan_next<Reply::Then::kWait>},
          {"help", "[COMMAND]", "Show this list", plan_help},
          {"quit", "", "Leave; the campaign keeps", plan_next<Reply::Then::kQuit>}};
}

}  // namespace vedette::client
