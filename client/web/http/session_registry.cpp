#include "client/web/http/session_registry.h"

#include <optional>
#include <utility>

#include "common/base/failure.h"

namespace vedette::web {

void SessionRegistry::handle(const HttpExchangePtr& exchange) {
  const Request& request = exchange->request();
  std::optional<SeatCode> code;
  try {
    code = SeatCode::parse(request.code);
  } catch (const Failure& failure) {
    return exchange->respond(text_response(Status::kUnauthorized, failure.what()));
  }
  const std::string identity = code->identity();
  if (const auto session = sessions_.find(identity);
      session != sessions_.end() && !session->second->is_closed()) {
    return session->second->handle(exchange);
  }
  if (!accepted_.contains(identity) &&
      guesses_.delay(request.peer, Clock::now()) > Clock::duration{}) {
    return exchange->respond(text_response(
        Status::kTooManyRequests, "Too many wrong codes have come from here. Waiting a moment."));
  }
  (sessions_[identity] = open(*code, request.peer))->handle(exchange);
}

void SessionRegistry::close_idle_sessions() {
  const Clock::time_point now = Clock::now();
  for (const auto& [identity, session] : sessions_) {
    if (session->is_idle(now)) {
      session->close({.status = Status::kNoContent});
    }
  }
  std::erase_if(sessions_, [](const auto& entry) { return entry.second->is_closed(); });
  guesses_.forget_refilled(now);
}

void SessionRegistry::close_all() {
  for (const auto& [identity, session] : std::exchange(sessions_, {})) {
    session->close(text_response(Status::kServiceUnavailable, "The server is stopping."));
  }
}

/// A new code counts as a wrong one until the server has answered, so that few are tried at once.
std::shared_ptr<GatewaySession> SessionRegistry::open(const SeatCode& code,
                                                      const std::string& peer) {
  const bool is_guess = !accepted_.contains(code.identity());
  if (is_guess) {
    guesses_.take(peer, Clock::now());
  }
  const auto on_code_checked = [this, identity = code.identity(), peer,
                                is_guess](GatewaySession::CodeCheck check) {
    if (check == GatewaySession::CodeCheck::kRefused) {
      accepted_.erase(identity);
      return;
    }
    if (check == GatewaySession::CodeCheck::kAccepted) {
      accepted_.insert(identity);
    }
    if (is_guess) {
      guesses_.refund(peer);
    }
  };
  auto session = std::make_shared<GatewaySession>(io_, server_, caches_, code, on_code_checked);
  session->connect();
  return session;
}

}  // namespace vedette::web
