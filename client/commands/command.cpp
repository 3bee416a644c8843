#include "client/commands/command.h"

#include "common/base/clock.h"
#include "common/base/unicode.h"
#include "common/game/knowledge.h"
#include "common/text/sentences.h"

namespace vedette::client {

Grammar grammar_for(Audience audience) {
  Grammar grammar;
  for (const Grammar& part : {audience == wire::UMPIRE ? umpire_commands() : map_commands(),
                              battle_commands(), seat_commands()}) {
    grammar.insert(grammar.end(), part.begin(), part.end());
  }
  return grammar;
}

Plan plan_command(const Grammar& grammar, Arguments& arguments, const Context& context) {
  const Lines names = texts_of(grammar, &Command::name);
  const std::string name = lower_case(arguments.word("command", names));
  const Command* command = find_by(grammar, &Command::name, name);
  if (command == nullptr) {
    const bool is_umpire = context.picture.seat.audience() == wire::UMPIRE;
    const Grammar others = is_umpire ? map_commands() : umpire_commands();
    if (find_by(others, &Command::name, name) == nullptr) {
      throw BadCommand{refuse(Refusal::UNKNOWN_COMMAND,
                              "There is no command {}.{} Type help for a list.", quote(name),
                              suggestion(name, names))};
    }
    throw BadCommand{
        is_umpire
            ? refuse(Refusal::NOT_ALLOWED,
                     R"(That is a side's order. Type "as red {0} ..." or "as black {0} ...".)",
                     name)
            : refuse(Refusal::NOT_ALLOWED, "Only the umpire can do that.")};
  }
  arguments.set_usage(std::string{trim(fmt::format("{} {}", command->name, command->usage))});
  Plan plan = command->plan(arguments, context);
  arguments.finish();
  return plan;
}

Outlook outlook_of(const Context& context) {
  const wire::View& view = context.picture.view;
  if (!is_side(context.side)) {
    throw BadCommand{refuse(Refusal::NOT_ALLOWED, "A spectator gives no orders.")};
  }
  return {context.picture.board, view.table(), known_army(view, context.side), view.battles()};
}

wire::Request order_request(const Context& context, wire::Order order) {
  const wire::View& view = context.picture.view;
  if (view.audience() != wire::UMPIRE) {
    order.set_revision(view.revision());
    wire::Request request;
    *request.mutable_order() = std::move(order);
    return request;
  }
  umpire::Ruling ruling;
  if (is_side(context.side)) {
    order.set_revision(context.side == wire::RED ? view.truth().red_revision()
                                                 : view.truth().black_revision());
    ruling.mutable_act_for()->set_side(context.side);
    *ruling.mutable_act_for()->mutable_order() = std::move(order);
  } else {
    *ruling.mutable_battle() = order.battle();
  }
  return ruling_request(ruling);
}

wire::Request ruling_request(const umpire::Ruling& ruling) {
  wire::Request request;
  request.set_ruling(ruling.SerializeAsString());
  return request;
}

Plan show(Reply reply) {
  return {.present = [reply = std::move(reply)](const wire::Answer& /*answer*/) { return reply; }};
}

Reply log_reply(const Board& board, std::span<const wire::Report> reports) {
  Reply reply{.data = {{"log", Json::array()}}};
  for (const wire::Report& report : reports) {
    reply.text.push_back(
        fmt::format("{}  {}", local_text(from_seconds(report.time())), report_text(board, report)));
    reply.data["log"].push_back(report_json(board, report));
  }
  return reply;
}

}  // namespace vedette::client
