#pragma once

#include <functional>
#include <string_view>

#include "client/link/seat_session.h"
#include "client/seat/commands/interpreter.h"

/// These functions serve the consoles that take one line at a time.
namespace vedette::client {

/// Returns once the state holds all that the server had stored at the time of the call. Refuses if
/// the server stays away for a minute.
MaybeRefusal catch_up(SeatSession& session);

/// Runs the command and returns its reply. Once an order has been sent, this waits however long it
/// takes, since the order may have been stored.
CommandReply run_to_end(SeatSession& session, CommandInterpreter& interpreter,
                        std::string_view line);

/// Returns when the seat `is_wanted`. `meanwhile` is called as news arrives.
void wait_until_wanted(SeatSession& session, const std::function<void()>& meanwhile);

/// Reads standard input line by line, and keeps the session going while it waits.
class InputLines {
 public:
  std::optional<std::string> next(SeatSession& session, const std::function<void()>& meanwhile);

 private:
  std::string buffer_;
  bool ended_ = false;
};

}  // namespace vedette::client
