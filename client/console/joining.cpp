#include "client/console/joining.h"

#include <iostream>
#include <memory>
#include <optional>

#include "client/console/json_console.h"
#include "client/console/plain_console.h"
#include "client/link/server_discovery.h"
#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/net/address.h"

namespace vedette::client {
namespace {

/// A terminal gives one line at a time.
std::string ask_line(std::string_view question) {
  std::cout << question << std::flush;
  return std::string{trim(read_input(Wakeup{}).value_or(""))};
}

constexpr std::string_view kWhichSeat = "A number, or a new code [1]: ";

std::string choose_code(const std::vector<RememberedSeat>& seats, bool may_ask,
                        std::string_view question) {
  if (!may_ask || !is_interactive()) {
    if (seats.size() == 1) {
      return seats.front().code;
    }
    throw UsageError(seats.empty() ? "No seat is remembered here. Give the seat's code."
                                   : "Several seats are remembered. Give the code of one.");
  }
  if (seats.empty()) {
    return ask_line("Your seat's code: ");
  }
  for (std::size_t index = 0; index < seats.size(); ++index) {
    std::cout << printable(fmt::format("  {}. {}, as {}, at {}", index + 1, seats[index].campaign,
                                       seats[index].seat, seats[index].server))
              << '\n';
  }
  const std::string answer = ask_line(question);
  const std::optional<int> number =
      answer.empty() && question == kWhichSeat ? 1 : parse_integer(answer);
  if (number && (*number < 1 || *number > std::ssize(seats))) {
    throw Failure("There is no seat {} in the list.", *number);
  }
  return number ? seats[static_cast<std::size_t>(*number - 1)].code : answer;
}

JoinTarget locate(const SeatCode& code, const std::string& server) {
  if (!server.empty()) {
    return {code, parse_address(server)};
  }
  // The LAN is asked first, since another machine may have the old address by now.
  if (const std::optional<Address> found = find_server(code)) {
    return {code, *found, true};
  }
  const std::string last = remembered_seat(code).value_or(RememberedSeat{}).server;
  return {code, last.empty() ? Address{.host = "127.0.0.1"} : parse_address(last), true, true};
}

void forget(const std::string& code, bool all, ClientProgram program) {
  if (all && !code.empty()) {
    throw UsageError("Give a code or --all, not both.");
  }
  std::vector<RememberedSeat> seats = remembered_seats(program == ClientProgram::kUmpire);
  if (all) {
    std::ranges::move(remembered_seats(program != ClientProgram::kUmpire),
                      std::back_inserter(seats));
  } else if (!code.empty() || !seats.empty()) {
    const std::optional<RememberedSeat> chosen = remembered_seat(SeatCode::parse(
        code.empty() ? choose_code(seats, true, "The number of the seat to forget: ") : code));
    if (!chosen) {
      throw Failure("That code is not remembered here.");
    }
    seats = {*chosen};
  }
  for (const RememberedSeat& seat : seats) {
    forget_seat(SeatCode::parse(seat.code));
    std::cout << printable(fmt::format("Forgot {}, as {}. Its code still works.", seat.campaign,
                                       seat.seat))
              << '\n';
  }
  if (seats.empty()) {
    std::cout << "No seat is remembered here.\n";
  }
}

/// Takes the seat and runs a console for it. Returns what `run_console` returns.
std::string run_seat(const JoinTarget& target, const JoinOptions& options, ClientProgram program) {
  SeatSession session = take_seat(target);
  const bool is_umpire = session.state().seat.audience() == wire::UMPIRE;
  if (is_umpire != (program == ClientProgram::kUmpire) && !plays_both_sides(session.state())) {
    throw Failure("That is {} code. Use it with \"{} join\".",
                  is_umpire ? "an umpire's" : "not an umpire's",
                  is_umpire ? "vedette-umpire" : "vedette");
  }
  if (!target.may_remember && remembered_seat(target.code)) {
    std::cerr << "This seat is remembered from an earlier visit. \"vedette forget\" removes it.\n";
  }
  SeatProgressFile progress =
      target.may_remember
          ? SeatProgressFile{target.code, address_text(target.server), session.state()}
          : SeatProgressFile{};
  return run_console(session, progress, options);
}

}  // namespace

Subcommand declare_console(Subcommand command, JoinOptions& options) {
  return command.flag("--plain", options.plain, "Line by line, for pipes and screen readers")
      .flag("--json", options.json, "One line of JSON for each command, for scripts");
}

Subcommand declare_join(Subcommand command, JoinOptions& options) {
  return declare_console(
      command.secret("CODE", options.code, "The seat's code (default: choose a remembered seat)")
          .optional("--server", options.server,
                    "HOST or HOST:PORT (default: look for it on the LAN)")
          .flag("--no-remember", options.no_remember, "Keep nothing of the seat on this machine"),
      options);
}

void declare_forget(CommandLine& command_line, ClientProgram program) {
  const auto wanted = std::make_shared<std::pair<std::string, bool>>();
  command_line
      .add("forget", "Remove a remembered seat, and its notes of the dice, from this machine",
           [wanted, program] { forget(wanted->first, wanted->second, program); })
      .secret("CODE", wanted->first, "The seat's code (default: choose a remembered seat)")
      .flag("--all", wanted->second, "Every seat, a player's or an umpire's");
}

JoinTarget find_seat(const JoinOptions& options, ClientProgram program) {
  if (options.plain && options.json) {
    throw UsageError("Choose --plain or --json, not both.");
  }
  std::string code = options.code;
  if (code.empty()) {
    code = choose_code(options.no_remember ? std::vector<RememberedSeat>{}
                                           : remembered_seats(program == ClientProgram::kUmpire),
                       !options.json, kWhichSeat);
  }
  JoinTarget target = locate(SeatCode::parse(code), options.server);
  target.may_remember = !options.no_remember;
  return target;
}

SeatSession take_seat(const JoinTarget& target) {
  try {
    return SeatSession{target.server,
                       target.code,
                       {.may_move = target.may_move, .keeps_evidence = target.may_remember}};
  } catch (const ServerUnreachable&) {
    if (target.is_fallback_address) {
      throw Failure("{}", finding_advice());
    }
    throw;
  }
}

void join_campaign(const JoinOptions& options, ClientProgram program) {
  JoinTarget target = find_seat(options, program);
  for (std::string next = run_seat(target, options, program); !next.empty();
       next = run_seat(target, options, program)) {
    target.code = SeatCode::parse(next);
  }
}

std::string run_console(SeatSession& session, SeatProgressFile& progress,
                        const JoinOptions& options, const ScreenOptions& screen) {
  if (options.json) {
    run_json_console(session);
    return "";
  }
  return options.plain || !can_use_screen() ? run_plain_console(session, progress)
                                            : run_screen_console(session, progress, screen);
}

}  // namespace vedette::client
