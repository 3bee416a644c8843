#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "client/link/evidence_recorder.h"
#include "client/link/server_connection.h"
#include "client/seat/state/protocol_client.h"
#include "common/base/failure.h"
#include "proto/wire/frame.pb.h"

namespace vedette::client {

struct SeatSessionOptions {
  /// The server is looked for on the LAN whenever it has been lost for a while.
  bool may_move = false;
  /// The evidence that "vedette audit" needs is stored as it arrives.
  bool keeps_evidence = false;
};

/// The campaign's server is not at that address.
class ServerUnreachable : public Failure {
 public:
  using Failure::Failure;
};

/// A console's session at one seat of a campaign, which reconnects by itself. Callbacks run inside
/// `pump` and `wait`.
class SeatSession {
 public:
  using OnAnswer = ProtocolClient::OnAnswer;
  /// This callback is given news about the connection, as a sentence.
  using OnStatus = std::function<void(const std::string&)>;

  /// Returns once the state is complete. Throws a Failure that says why the seat cannot be taken.
  SeatSession(const Address& address, const SeatCode& code, const SeatSessionOptions& options = {});

  const ClientState& state() const { return protocol_.state(); }
  void on_status(OnStatus callback) { on_notice_ = std::move(callback); }

  void request(wire::Request request, OnAnswer on_answer);

  /// Handles the events that have arrived. Throws a Failure if the seat is lost for good.
  void pump();
  /// Blocks until something arrives, and pumps.
  void wait(std::optional<std::chrono::milliseconds> limit = std::nullopt);
  /// Returns a wakeup that is set when there is something to pump.
  const Wakeup& wakeup() const { return connection_.wakeup(); }
  /// Ends a `wait`. Any thread may call this.
  void interrupt() { connection_.wakeup().set(); }

 private:
  void handle_event(const ServerConnection::Event& event);
  void handle_frame(const std::string& bytes);
  void lose(const std::string& cause);

  std::string server_;
  ServerConnection connection_;
  ProtocolClient protocol_;
  std::optional<EvidenceRecorder> recorder_;
  std::deque<ServerConnection::Event> arrived_;

  OnStatus on_notice_ = [](const std::string& /*notice*/) {};
  bool may_move_;
  bool has_been_online_ = false;
  std::chrono::milliseconds retry_delay_{};
};

/// Returns the session's `request` as a function object.
inline auto sender_for(SeatSession& session) {
  return std::bind_front(&SeatSession::request, &session);
}

}  // namespace vedette::client
