#pragma once

#include <cstdint>
#include <string>

#include "client/console/screen_console.h"
#include "client/link/remembered_seats.h"
#include "client/link/seat_session.h"
#include "common/cli/command_line.h"

/// Both `vedette` and `vedette-umpire` use these functions to find a seat and choose a console.
namespace vedette::client {

/// The two programs that join campaigns: `vedette` and `vedette-umpire`.
enum class ClientProgram : std::uint8_t { kPlayer, kUmpire };

/// The options of the subcommand "join", as they were given on the command line.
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
void declare_forget(CommandLine& command_line, ClientProgram program);

/// A seat's code, with the address at which to join it.
struct JoinTarget {
  SeatCode code;
  Address server;
  /// No address was given, so the server is wherever it is found.
  bool may_move = false;
  /// No server has answered, so the address is the last known one or this machine's.
  bool is_fallback_address = false;
  /// The seat may be remembered on this machine. If not, nothing about it is written here.
  bool may_remember = true;
};

/// Fills in what the options leave out, from remembered seats, the LAN or by asking.
JoinTarget find_seat(const JoinOptions& options, ClientProgram program);

/// Connects to the server, or throws a Failure that says what to check.
SeatSession take_seat(const JoinTarget& target);
/// Takes the seat and runs the console that the options ask for, until the user leaves.
void join_campaign(const JoinOptions& options, ClientProgram program);
/// Returns the code of the seat that the user has gone on to, or an empty string.
std::string run_console(SeatSession& session, SeatProgressFile& progress,
                        const JoinOptions& options, const ScreenOptions& screen = {});

}  // namespace vedette::client
