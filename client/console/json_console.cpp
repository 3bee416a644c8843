#include "client/console/json_console.h"

#include <iostream>
#include <ranges>

#include "client/console/blocking.h"
#include "client/seat/state/client_state.h"
#include "client/seat/state/whispers.h"
#include "client/seat/text/display_failure.h"
#include "client/seat/text/view_json.h"
#include "common/base/failure.h"
#include "common/base/unicode.h"

namespace vedette::client {
namespace {

/// Returns null if `make` throws, since the reply must still say whether its command was carried
/// out.
Json or_null(const std::function<Json()>& make) {
  try {
    return make();
  } catch (const std::exception& error) {
    std::cerr << printable(display_failure(error).message()) << '\n';
    return nullptr;
  }
}

Json reply_json(const ClientState& state, const CommandReply& reply, LogCursor& given,
                int& whispers_given) {
  Json json{{"ok", !reply.refusal}};
  if (reply.refusal) {
    json["error"] = message_json(*reply.refusal);
  }
  Json& reports = json["reports"] = Json::array();
  for (const wire::Report& report : read_new_reports(state, given)) {
    reports.push_back(or_null([&] { return report_json(state.board, report); }));
  }
  for (const wire::Report& whisper : read_new_whispers(state, whispers_given)) {
    json["whispers"].push_back(report_json(state.board, whisper));
  }
  json["view"] = or_null(
      [&] { return view_json(state.board, reply.view ? *reply.view : state.view, state.seat); });
  if (!reply.data.is_null()) {
    json.update(reply.data);
  } else if (!reply.text.empty()) {
    json["text"] = reply.text;
  }
  json["meta"]["campaign"] = state.campaign;
  return json;
}

CommandReply answer_line(SeatSession& session, CommandInterpreter& interpreter,
                         const std::string& line) {
  // A script's order is based on the position as it is when the line is read.
  if (const MaybeRefusal away = catch_up(session)) {
    return {.refusal = away};
  }
  CommandReply reply = run_to_end(session, interpreter, line);
  if (reply.then == CommandReply::NextStep::kWait) {
    wait_until_wanted(session, [] {});
  }
  return reply;
}

}  // namespace

void run_json_console(SeatSession& session) {
  session.on_status([](const std::string& notice) { std::cerr << printable(notice) << '\n'; });
  CommandInterpreter interpreter{session.state(), sender_for(session), nullptr};
  InputLines input;
  LogCursor given;
  int whispers_given = 0;
  const auto print = [&](const CommandReply& reply) {
    std::cout << json_line(reply_json(session.state(), reply, given, whispers_given)) << std::endl;
  };
  while (const std::optional<std::string> line = input.next(session, [] {})) {
    try {
      const CommandReply reply = answer_line(session, interpreter, *line);
      print(reply);
      if (reply.then == CommandReply::NextStep::kQuit || !std::cout) {
        return;
      }
    } catch (const Failure& failure) {
      print({.refusal = refuse(Refusal::NO_SERVER, "{}", failure.what())});
      throw;
    }
  }
}

}  // namespace vedette::client
