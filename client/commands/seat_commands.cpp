// What every seat can type.
#include <limits>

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

Plan plan_view(Arguments& /*arguments*/, const Context& context) {
  // In a ladder everyone sees the same.
  if (!is_proxy(context) || !is_side(context.side)) {
    return show({.then = Reply::Then::kShowView});
  }
  return from_view(context, [](const wire::View& view) {
    return Reply{.view = view, .then = Reply::Then::kShowView};
  });
}

Plan plan_forces(Arguments& /*arguments*/, const Context& context) {
  return from_view(context, [&board = context.picture.board](const wire::View& view) {
    return Reply{.text = forces_text(board, view)};
  });
}

Plan plan_log(Arguments& arguments, const Context& context) {
  const auto count = static_cast<std::size_t>(
      arguments.empty() ? std::numeric_limits<int>::max() : std::max(0, arguments.number("count")));
  return from_log(context.picture, asker_of(context),
                  [&board = context.picture.board, count](std::span<const wire::Report> log) {
                    return log_reply(board, log.last(std::min(log.size(), count)));
                  });
}

Plan plan_rules(Arguments& /*arguments*/, const Context& context) {
  const wire::Setting& setting = context.picture.board.setting();
  return show({.text = rules_text(setting), .data = {{"setting", message_json(setting)}}});
}

Plan plan_rolls(Arguments& /*arguments*/, const Context& context) {
  return from_log(context.picture, asker_of(context),
                  [setting = first_setting(context.picture)](std::span<const wire::Report> log) {
                    return Reply{.text = roll_log_text(setting, log),
                                 .data = roll_log_json(setting, log)};
                  });
}

std::string holdings_sentence(const Picture& picture, Audience audience) {
  if (is_ladder(picture.board)) {
    return "";
  }
  if (audience == wire::UMPIRE) {
    return "It holds both sides' secrets.";
  }
  return audience == wire::PUBLIC
             ? "It holds public facts only."
             : fmt::format("It holds {}'s view, with its secrets.", side_name(side_of(audience)));
}

Plan plan_chronicle(Arguments& arguments, const Context& context) {
  wire::Request request;
  request.mutable_chronicle()->set_audience(asker_of(context));
  return {.request = request,
          .present = [context, file = arguments.text("file's name")](const wire::Answer& answer) {
            if (answer.has_page_for()) {
              return save_page(answer.page(), file,
                               holdings_sentence(context.picture, answer.page_for()));
            }
            // An older server gives the seat's own page, whatever is asked for.
            return is_proxy(context)
                       ? Reply{.refusal = refuse(Refusal::NOT_ALLOWED,
                                                 "That needs a newer Vedette on the server.")}
                       : save_page(answer.page(), file);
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
  return {
      {"view", "", "Show where things stand and what you can do", plan_view, Scope::kAll, kQuery},
      {"forces", "", "List every unit", plan_forces, Scope::kOnMap, kQuery},
      {"log", "[COUNT]", "Show all reports, or the last few", plan_log, Scope::kAll, kQuery},
      {"rolls", "", "List every card and die that you have seen, with totals", plan_rolls,
       Scope::kAll, kQuery},
      {"rules", "", "Show the rules in force", plan_rules, Scope::kAll, kQuery},
      {"chronicle", "FILE.html", "Save the campaign, as far as you know it, as a page",
       plan_chronicle, Scope::kAll, kQuery},
      {"say", "TEXT", "Speak to everyone", plan_say},
      {"tell", "side|umpire|red|black TEXT", "Speak to one side or the umpire, who reads all",
       plan_tell, Scope::kOnMap},
      {"wait", "", "Return when there is something to decide", plan_next<Reply::Then::kWait>},
      {"help", "[COMMAND]", "Show this list", plan_help},
      {"quit", "", "Leave; the campaign keeps", plan_next<Reply::Then::kQuit>}};
}

}  // namespace vedette::client
