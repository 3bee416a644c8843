#pragma once

#include <functional>
#include <string_view>

#include "client/link/session.h"
#include "client/seat/commands/interpreter.h"

/// For consoles that take one line at a time.
namespace vedette::client {

/// Returns once the picture holds all that the server had stored when it was called. Refuses if the
/// server stays away for a minute.
MaybeRefusal catch_up(Session& session);

/// An order that has been sent is waited for however long it takes, since it may have been stored.
Reply run_to_end(Session& session, Interpreter& interpreter, std::string_view line);

/// Returns when the seat `is_wanted`. `meanwhile` is called as news arrives.
void wait_until_wanted(Session& session, const std::function<void()>& meanwhile);

/// The next line of standard input, or nothing at its end. The session is kept going meanwhile.
class InputLines {
 public:
  std::optional<std::string> next(Session& session, const std::function<void()>& meanwhile);

 private:
  std::string buffer_;
  bool ended_ = false;
};

/// Pumps the session until standard input can be read, or the other descriptor.
void wait_for_input(Session& session, const std::function<void()>& meanwhile, int other = -1);

}  // namespace vedette::client
