#include "client/link/session.h"

#include <algorithm>
#include <utility>

#include <poll.h>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/net/address.h"

namespace vedette::client {
namespace {

constexpr std::chrono::milliseconds kFirstRetry{100};
constexpr std::chrono::milliseconds kSlowestRetry{2000};

}  // namespace

Session::Session(const Address& address, const SeatCode& code, bool may_move)
    : server_(address_text(address)), link_(address, code), may_move_(may_move) {
  link_.connect({});
  while (!has_been_online_) {
    wait();
  }
}

void Session::request(wire::Request request, OnAnswer on_answer) {
  request.set_id(leading_integer(random_bytes(sizeof(std::uint64_t))) | 1U);
  if (request.ByteSizeLong() >= limits::kClientFrameBytes - limits::kKibibyte) {
    wire::Answer answer;
    *answer.mutable_refusal() =
        refuse(Refusal::OVER_LIMIT,
               "That is too long: a message is limited to {} characters, and a request to {} KiB.",
               limits::kTextCharacters, limits::kClientFrameBytes / limits::kKibibyte);
    return on_answer(answer);
  }
  if (picture_.online) {
    transmit(request);
  }
  pending_.push_back({std::move(request), std::move(on_answer)});
}

void Session::pump() {
  std::ranges::move(link_.take_events(), std::back_inserter(arrived_));
  while (!arrived_.empty()) {
    const Link::Event event = std::move(arrived_.front());
    arrived_.pop_front();
    take(event);
  }
}

void Session::wait(std::optional<std::chrono::milliseconds> limit) {
  pollfd watched{.fd = descriptor(), .events = POLLIN, .revents = 0};
  ::poll(&watched, 1, limit ? static_cast<int>(limit->count()) : -1);
  pump();
}

void Session::take(const Link::Event& event) {
  switch (event.kind) {
    case Link::Event::Kind::kOpened: {
      server_ = event.data;
      wire::ClientFrame frame;
      frame.mutable_hello()->set_protocol(kProtocolVersion);
      frame.mutable_hello()->set_knows_platoons(true);
      link_.send(frame.SerializeAsString());
      return follow();
    }
    case Link::Event::Kind::kFrame: {
      wire::ServerFrame frame;
      if (!frame.ParseFromString(event.data)) {
        throw Failure("The server at {} sent something that is not a Vedette message.", server_);
      }
      return take(frame);
    }
    case Link::Event::Kind::kLost:
      return lose(event.data);
    case Link::Event::Kind::kCodeRefused:
      throw Unreachable(
          "The server at {} does not know that code. Check that it is the right server, serving "
          "the folder that the campaign was made in.",
          server_);
    case Link::Event::Kind::kStranger:
      throw Unreachable("What answers at {} is not this campaign's Vedette server ({}).", server_,
                        event.data);
  }
}

void Session::take(const wire::ServerFrame& frame) {
  if (frame.has_farewell()) {
    throw Failure("{}", frame.farewell().message());
  }
  take_in(picture_, frame);
  if (frame.has_answer()) {
    take(frame.answer());
  } else if (frame.update().has_view()) {
    go_online();
  } else if (frame.has_update()) {
    follow();
  }
}

void Session::go_online() {
  if (std::exchange(picture_.online, true)) {
    return;
  }
  retry_delay_ = {};
  if (std::exchange(has_been_online_, true)) {
    on_notice_("The server is back.");
  }
  for (const Pending& pending : pending_) {
    transmit(pending.request);
  }
}

void Session::take(const wire::Answer& answer) {
  const auto found = std::ranges::find(pending_, answer.id(),
                                       [](const Pending& pending) { return pending.request.id(); });
  if (found == pending_.end()) {
    return;
  }
  const OnAnswer on_answer = std::move(found->on_answer);
  pending_.erase(found);
  on_answer(answer);
}

void Session::lose(const std::string& cause) {
  if (!has_been_online_) {
    throw Unreachable(
        "Cannot reach a Vedette server at {} ({}). Check that \"vedette-server serve\" is running, "
        "and give its address with --server HOST:PORT.",
        server_, lower_case(cause));
  }
  if (std::exchange(picture_.online, false)) {
    on_notice_(fmt::format("Lost the server ({}). Reconnecting...", lower_case(cause)));
  }
  retry_delay_ = std::clamp(retry_delay_ * 2, kFirstRetry, kSlowestRetry);
  link_.connect(retry_delay_, may_move_ && retry_delay_ > kFirstRetry);
}

void Session::follow() {
  wire::ClientFrame frame;
  frame.mutable_follow()->set_reports_held(static_cast<int>(picture_.log.size()));
  link_.send(frame.SerializeAsString());
}

void Session::transmit(const wire::Request& request) {
  wire::ClientFrame frame;
  *frame.mutable_request() = request;
  link_.send(frame.SerializeAsString());
}

}  // namespace vedette::client
