#pragma once

#include <cstdint>
#include <string>

#include "client/console/screen_console.h"
#include "client/link/seat_book.h"
#include "client/link/session.h"
#include "common/cli/command_line.h"

/// What `vedette` and `vedette-umpire` share: finding a seat, and choosing a console for it.
namespace vedette::client {

enum class Program : std::uint8_t { kPlayer, kUmpire };

struct JoinOptions {
  std::string code{};
  std::string server{};
  bool plain = false;
  bool json = false;
  bool no_remember = false;
};

Subcommand declare_console(Subcommand command, JoinOptions& options);
Subcommand declare_join(Subcommand command, JoinOptions& options);

/// Adds the subcommand "forget".
void declare_forget(CommandLine& command_line, Program program);

struct Invitation {
  SeatCode code;
  Address server;
  /// No address was given, so the server is wherever it is found.
  bool may_move = false;
  /// Nothing has answered, and this is where it last was, or this machine.
  bool is_guess = false;
  /// Otherwise nothing of the seat is written on this machine.
  bool is_remembered = true;
};

/// Fills in what the options leave out, from remembered seats, the LAN or by asking.
Invitation find_seat(const JoinOptions& options, Program program);

/// Throws a Failure that says what to check.
Session take_seat(const Invitation& invitation);
/// Takes the seat and runs the console that the options ask for, until the user leaves.
void join_campaign(const JoinOptions& options, Program program);
/// Gives the code of the seat that the user has gone on to, or nothing.
std::string run_console(Session& session, Bookmark& bookmark, const JoinOptions& options,
                        const ScreenOptions& screen = {});

}  // namespace vedette::client
