#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "client/web/http/gateway_session.h"

namespace vedette::web {

/// Holds a session for each code that a browser has given lately, and limits guesses at codes.
class SessionRegistry {
 public:
  SessionRegistry(asio::io_context& io, GatewaySession::Endpoints server)
      : io_(io), server_(std::move(server)) {}

  void handle(const HttpExchangePtr& exchange);
  void close_idle_sessions();
  /// A session and its connection keep each other alive until the session is closed.
  void close_all();

 private:
  std::shared_ptr<GatewaySession> open(const SeatCode& code, const std::string& peer);

  asio::io_context& io_;
  GatewaySession::Endpoints server_;
  SharedCaches caches_;
  /// The key is the identity of the session's code.
  std::map<std::string, std::shared_ptr<GatewaySession>> sessions_;
  /// The server has accepted these identities, so guesses from their address never delay them.
  std::set<std::string> accepted_;
  RateLimiter guesses_{20, std::chrono::seconds{3}};
};

}  // namespace vedette::web
