#include "client/commands/command.h"

#include <filesystem>
#include <utility>

#include <fmt/format.h>

#include "common/base/clock.h"
#include "common/base/failure.h"
#include "common/base/files.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/game/knowledge.h"
#include "common/game/platoons.h"
#include "common/game/repeated.h"
#include "common/game/sides.h"
#include "common/game/verdict.h"
#include "common/text/sentences.h"

namespace vedette::client {

namespace {
Grammar joined_grammar(std::initializer_list<Grammar> parts) {
  Grammar grammar;
  for (const Grammar& part : parts) {
    grammar.insert(grammar.end(), part.begin(), part.end());
  }
  return grammar;
}

Verdict check_scope(Scope scope, const Board& board) {
  if (scope == Scope::kAll) {
    return kAllowed;
  }
  if (scope == Scope::kWithPlatoons || (scope == Scope::kLadder && !has_platoons(board))) {
    return check_has_platoons(board);
  }
  if (is_ladder(board) != (scope == Scope::kLadder)) {
    return refuse(Refusal::NOT_ALLOWED, "{}",
                  is_ladder(board)
                      ? "A ladder has no map and no cards."
                      : "That belongs to a ladder, and this campaign is played on a map.");
  }
  if (scope == Scope::kWithUnits && has_platoons(board)) {
    return refuse(
        Refusal::NOT_ALLOWED,
        "Each formation is one player's platoon, and its strength comes from its roster.");
  }
  return kAllowed;
}

Refusal refuse_command(const std::string& name, const Lines& names, const Picture& picture) {
  const bool is_umpire = picture.seat.audience() == wire::UMPIRE;
  const Grammar others = is_umpire ? map_commands() : grammar_for(wire::UMPIRE);
  if (find_by(others, &Command::name, name) == nullptr) {
    return refuse(Refusal::UNKNOWN_COMMAND, "There is no command {}.{} Type help for a list.",
                  quote(name), suggestion(name, names));
  }
  if (!is_umpire) {
    return refuse(Refusal::NOT_ALLOWED, "Only the umpire can do that.");
  }
  return is_ladder(picture.board)
             ? refuse(Refusal::NOT_ALLOWED,
                      R"(That is a player's order. Type "as PLATOON {} ...".)", name)
             : refuse(Refusal::NOT_ALLOWED,
                      R"(That is a side's order. Type "as red {0} ..." or "as black {0} ...".)",
                      name);
}

}  // namespace

Reply save_page(const std::string& html, std::filesystem::path file, const std::string& remark) {
  if (file.string().starts_with("~/")) {
    file = environment("HOME") + file.string().substr(1);
  }
  try {
    write_new_file(file, html);
  } catch (const Failure& failure) {
    return {.refusal = refuse(Refusal::FILE_ERROR, "{}", failure.what())};
  }
  const std::string path = std::filesystem::absolute(file).string();
  return {.text = {fmt::format("Saved {}. {}{}Open it in a browser to read or print it.", path,
                               remark, remark.empty() ? "" : " ")},
          .data = {{"meta", {{"file", path}}}}};
}

Context context_of(const Picture& picture) {
  return {picture, side_of(picture.seat.audience()), picture.seat.platoon()};
}

Grammar order_commands() {
  return joined_grammar({map_commands(), battle_commands(), platoon_commands()});
}

Grammar proxy_commands() {
  Grammar queries = seat_commands();
  std::erase_if(queries, std::not_fn(&Command::is_query));
  return joined_grammar({order_commands(), queries});
}

Grammar grammar_for(Audience audience) {
  return audience == wire::UMPIRE
             ? joined_grammar({umpire_commands(), umpire_platoon_commands(), battle_commands(),
                               platoon_commands(), seat_commands()})
             : joined_grammar({order_commands(), seat_commands()});
}

Grammar within_scope(Grammar grammar, const Board& board) {
  std::erase_if(grammar, [&](const Command& command) {
    return check_scope(command.scope, board).has_value();
  });
  return grammar;
}

Plan plan_command(const Grammar& grammar, Arguments& arguments, const Context& context) {
  const Grammar usable = within_scope(grammar, context.picture.board);
  const Lines names = texts_of(usable, &Command::name);
  const std::string name = lower_case(arguments.word("command", names));
  const Command* command = find_by(usable, &Command::name, name);
  if (command == nullptr) {
    const Command* elsewhere = find_by(grammar, &Command::name, name);
    throw BadCommand{elsewhere == nullptr ? refuse_command(name, names, context.picture)
                                          : *check_scope(elsewhere->scope, context.picture.board)};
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

bool is_proxy(const Context& context) {
  return context.picture.seat.audience() == wire::UMPIRE &&
         (is_side(context.side) || !context.platoon.empty());
}

Audience asker_of(const Context& context) {
  if (!is_proxy(context)) {
    return context.picture.seat.audience();
  }
  return is_side(context.side) ? audience_of(context.side) : wire::PUBLIC;
}

Plan from_log(const Picture& picture, Audience audience,
              const std::function<Reply(std::span<const wire::Report>)>& present) {
  if (audience == picture.seat.audience()) {
    return show(present(picture.log));
  }
  wire::Request request;
  request.mutable_read_log()->set_audience(audience);
  return {
      .request = request, .present = [present](const wire::Answer& answer) {
        return present(std::vector<wire::Report>{answer.reports().begin(), answer.reports().end()});
      }};
}

Plan from_view(const Context& context, const std::function<Reply(const wire::View&)>& present) {
  if (!is_proxy(context)) {
    return show(present(context.picture.view));
  }
  wire::Request request;
  request.mutable_recall()->set_audience(asker_of(context));
  return {.request = request,
          .present = [present](const wire::Answer& answer) { return present(answer.view()); }};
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
  if (is_proxy(context)) {
    order.set_revision(context.side == wire::RED ? view.truth().red_revision()
                                                 : view.truth().black_revision());
    ruling.mutable_act_for()->set_side(context.side);
    ruling.mutable_act_for()->set_platoon(context.platoon);
    *ruling.mutable_act_for()->mutable_order() = std::move(order);
  } else if (order.has_platoon()) {
    *ruling.mutable_platoon() = order.platoon();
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

Plan rule_after_preview(umpire::Ruling ruling, Arguments& arguments, std::string question) {
  ruling.set_reason(arguments.rest());
  const bool will_be_refused = ruling.reason().empty() && !ruling.has_finish() &&
                               !ruling.has_disclose() && !ruling.has_change_rule();
  if (will_be_refused) {
    return {.request = ruling_request(ruling)};
  }
  return {.request = ruling_request(ruling), .question = std::move(question), .previewed = ruling};
}

Reply code_reply(const std::string& seat, const std::string& code) {
  if (code.empty()) {
    return {.text = {fmt::format(
                "The server restarted before the code for {} could be shown. Reissue it.", seat)}};
  }
  return {.text = {fmt::format("The code for {} is {}", seat, code),
                   "It is shown only once. Give it to its holder and nobody else."},
          .data = {{"meta", {{"seat", seat}, {"code", code}}}}};
}

std::string read_platoon(Arguments& arguments, const Context& context, std::size_t reserve) {
  return arguments.name(
      "platoon", texts_of(context.picture.view.standings(), &wire::Standing::platoon), reserve);
}

std::vector<const Platoon*> rosters_of(const Context& context) {
  std::vector<const Platoon*> platoons = known_platoons(context.picture.view);
  if (is_proxy(context) && !context.picture.view.table().has_ending()) {
    std::erase_if(platoons,
                  [&](const Platoon* platoon) { return platoon->side() != context.side; });
  }
  return platoons;
}

const Platoon& roster_of(const Context& context, std::string_view platoon) {
  const std::vector<const Platoon*> platoons = rosters_of(context);
  if (const auto known = std::ranges::find(platoons, platoon, &Platoon::name);
      known != platoons.end()) {
    return **known;
  }
  throw BadCommand{refuse(Refusal::NOT_ALLOWED,
                          "{} is not yours, and only its own side knows its roster.", platoon)};
}

Plan show_or_save(const Sheet& sheet, Arguments& arguments) {
  if (arguments.empty()) {
    return show({.text = sheet_text(sheet)});
  }
  return {.present = [sheet, file = arguments.rest()](const wire::Answer& /*answer*/) {
    return save_page(sheet_html(sheet), file);
  }};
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
