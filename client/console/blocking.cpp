#include "client/console/blocking.h"

#include <memory>

namespace vedette::client {

MaybeRefusal catch_up(SeatSession& session) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point deadline = Clock::now() + std::chrono::minutes{1};
  const auto answered = std::make_shared<bool>(false);
  wire::Request request;
  request.mutable_sync();
  session.request(request, [answered](const wire::Answer& /*answer*/) { *answered = true; });
  while (!*answered && Clock::now() < deadline) {
    session.wait(std::chrono::seconds{1});
  }
  if (!*answered) {
    return refuse(Refusal::NO_SERVER,
                  "The server has been away for a minute, so nothing was sent.");
  }
  return kAllowed;
}

CommandReply run_to_end(SeatSession& session, CommandInterpreter& interpreter,
                        std::string_view line) {
  std::optional<CommandReply> reply;
  interpreter.run(line, [&reply](const CommandReply& given) { reply = given; });
  while (!reply) {
    session.wait();
  }
  return *reply;
}

void wait_until_wanted(SeatSession& session, const std::function<void()>& meanwhile) {
  // The first update of an order may be wanting, with more of them still on their way.
  while (!is_wanted(session.state()) || catch_up(session) || !is_wanted(session.state())) {
    meanwhile();
    session.wait();
  }
}

std::optional<std::string> InputLines::next(SeatSession& session,
                                            const std::function<void()>& meanwhile) {
  while (!ended_ && buffer_.find('\n') == std::string::npos) {
    // An endless line must not take all memory. What is kept is already over every limit.
    buffer_.resize(std::min(buffer_.size(), limits::kClientFrameBytes));
    if (const std::optional<std::string> chunk = read_input(session.wakeup())) {
      buffer_ += *chunk;
      ended_ = chunk->empty();
    } else {
      session.pump();
      meanwhile();
    }
  }
  if (buffer_.empty()) {
    return std::nullopt;
  }
  std::string line = buffer_.substr(0, buffer_.find('\n'));
  buffer_.erase(0, line.size() + 1);
  return line;
}

}  // namespace vedette::client
