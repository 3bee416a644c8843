#pragma once

#include <deque>
#include <functional>
#include <string>
#include <utility>

#include "client/seat/state/client_state.h"
#include "proto/wire/frame.pb.h"

namespace vedette::client {

/// A client's half of the protocol, with no socket. It keeps the `ClientState` current, and on each
/// new connection sends again any request that was not answered.
class ProtocolClient {
 public:
  using OnAnswer = std::function<void(const wire::Answer&)>;
  using Send = std::function<void(std::string frame)>;

  /// `heard` names the newest report that an earlier run of the program had.
  explicit ProtocolClient(Send send, wire::Heard heard = {})
      : send_(std::move(send)), heard_(std::move(heard)) {}

  const ClientState& state() const { return state_; }
  const wire::Heard& heard() const { return heard_; }

  /// The request must have its id.
  void request(wire::Request request, OnAnswer on_answer);

  /// Keeps the log in a shared store. Call this only before any report has come.
  void share_log_store(ReportLog::Store store) { state_.log = ReportLog{std::move(store)}; }

  /// Lets the caller keep the view elsewhere. It must be put back before the state is next used.
  wire::View exchange_view(wire::View view) { return std::exchange(state_.view, std::move(view)); }

  void opened();
  /// Applies a frame from the server. Throws a Failure if it is a farewell.
  void received(const wire::ServerFrame& frame);
  void lost() { state_.online = false; }
  /// Forgets the unanswered requests, so that none is sent again or called back.
  void drop_requests() { pending_.clear(); }

 private:
  struct Pending {
    wire::Request request;
    OnAnswer on_answer;
  };

  void handle_answer(const wire::Answer& answer);
  void follow();
  void transmit(const wire::Request& request);

  Send send_;
  wire::Heard heard_;
  ClientState state_;
  std::deque<Pending> pending_;
};

}  // namespace vedette::client
