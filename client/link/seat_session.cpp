#include "client/link/seat_session.h"

#include <algorithm>
#include <utility>

#include "client/seat/state/view_change.h"
#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/net/address.h"

namespace vedette::client {
namespace {

constexpr std::chrono::milliseconds kMinRetryDelay{100};
constexpr std::chrono::milliseconds kMaxRetryDelay{2000};

}  // namespace

SeatSession::SeatSession(const Address& address, const SeatCode& code,
                         const SeatSessionOptions& options)
    : server_(address_text(address)),
      connection_(address, code),
      protocol_(std::bind_front(&ServerConnection::send, &connection_), last_heard(code)),
      may_move_(options.may_move) {
  if (options.keeps_evidence) {
    recorder_.emplace(evidence_file(code));
  }
  connection_.connect({});
  while (!has_been_online_) {
    wait();
  }
}

void SeatSession::request(wire::Request request, OnAnswer on_answer) {
  request.set_id(leading_integer(random_bytes(sizeof(std::uint64_t))) | 1U);
  if (const std::string nonce = request.order().ready().nonce(); recorder_ && !nonce.empty()) {
    on_answer = [this, nonce, then = std::move(on_answer)](const wire::Answer& answer) {
      if (!answer.has_refusal()) {
        recorder_->record_nonce(nonce);
      }
      then(answer);
    };
  }
  protocol_.request(std::move(request), std::move(on_answer));
}

void SeatSession::pump() {
  std::ranges::move(connection_.take_events(), std::back_inserter(arrived_));
  while (!arrived_.empty()) {
    const ServerConnection::Event event = std::move(arrived_.front());
    arrived_.pop_front();
    handle_event(event);
  }
}

void SeatSession::wait(std::optional<std::chrono::milliseconds> limit) {
  wakeup().wait(limit);
  pump();
}

void SeatSession::handle_event(const ServerConnection::Event& event) {
  switch (event.kind) {
    case ServerConnection::Event::Kind::kOpened: server_ = event.data; return protocol_.opened();
    case ServerConnection::Event::Kind::kFrame: return handle_frame(event.data);
    case ServerConnection::Event::Kind::kLost: return lose(event.data);
    case ServerConnection::Event::Kind::kCodeRefused:
      throw ServerUnreachable(
          "The server at {} does not know that code. Check that it is the right server, serving "
          "the folder that the campaign was made in.",
          server_);
    case ServerConnection::Event::Kind::kOtherProgram:
      throw ServerUnreachable("What answers at {} is not this campaign's Vedette server ({}).",
                              server_, event.data);
  }
}

void SeatSession::handle_frame(const std::string& bytes) {
  wire::ServerFrame frame;
  if (!frame.ParseFromString(bytes)) {
    throw Failure("The server at {} sent something that is not a Vedette message.", server_);
  }
  const bool was_online = state().online;
  protocol_.received(frame);
  if (recorder_ && is_live(frame.update())) {
    recorder_->record(state(), was_online ? static_cast<std::size_t>(frame.update().reports_size())
                                          : state().log.size());
    recorder_->record_heard(protocol_.heard());
  }
  if (state().online && !was_online) {
    retry_delay_ = {};
    if (std::exchange(has_been_online_, true)) {
      on_notice_("The server is back.");
    }
  }
}

void SeatSession::lose(const std::string& cause) {
  if (!has_been_online_) {
    throw ServerUnreachable(
        "Cannot reach a Vedette server at {} ({}). Check that \"vedette-server serve\" is running, "
        "and give its address with --server HOST:PORT.",
        server_, lower_case(cause));
  }
  if (state().online) {
    protocol_.lost();
    on_notice_(fmt::format("Lost the server ({}). Reconnecting...", lower_case(cause)));
  }
  retry_delay_ = std::clamp(retry_delay_ * 2, kMinRetryDelay, kMaxRetryDelay);
  connection_.connect(retry_delay_, may_move_ && retry_delay_ > kMinRetryDelay);
}

}  // namespace vedette::client
