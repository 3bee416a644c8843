#include "client/web/http/seats.h"

#include <optional>
#include <utility>

#include "common/base/failure.h"

namespace vedette::web {

void Seats::take(const ExchangePtr& exchange) {
  const Request& request = exchange->request();
  std::optional<SeatCode> code;
  try {
    code = SeatCode::parse(request.code);
  } catch (const Failure& failure) {
    return exchange->respond(text_response(Status::kUnauthorized, failure.what()));
  }
  const std::string identity = code->identity();
  if (const auto seat = seats_.find(identity); seat != seats_.end() && !seat->second->is_over()) {
    return seat->second->take(exchange);
  }
  if (!known_.contains(identity) &&
      guesses_.delay(request.peer, Clock::now()) > Clock::duration{}) {
    return exchange->respond(text_response(
        Status::kTooManyRequests, "Too many wrong codes have come from here. Waiting a moment."));
  }
  (seats_[identity] = open(*code, request.peer))->take(exchange);
}

void Seats::tidy_up() {
  const Clock::time_point now = Clock::now();
  for (const auto& [identity, seat] : seats_) {
    if (seat->is_idle(now)) {
      seat->leave({.status = Status::kNoContent});
    }
  }
  std::erase_if(seats_, [](const auto& entry) { return entry.second->is_over(); });
  guesses_.forget_rested(now);
}

void Seats::leave_all() {
  for (const auto& [identity, seat] : std::exchange(seats_, {})) {
    seat->leave(text_response(Status::kServiceUnavailable, "The server is stopping."));
  }
}

/// A new code counts as a wrong one until the server has spoken, so that few are tried at once.
std::shared_ptr<Seat> Seats::open(const SeatCode& code, const std::string& peer) {
  const bool is_guess = !known_.contains(code.identity());
  if (is_guess) {
    guesses_.take(peer, Clock::now());
  }
  const auto on_verdict = [this, identity = code.identity(), peer,
                           is_guess](Seat::Verdict verdict) {
    if (verdict == Seat::Verdict::kRefused) {
      known_.erase(identity);
      return;
    }
    if (verdict == Seat::Verdict::kAccepted) {
      known_.insert(identity);
    }
    if (is_guess) {
      guesses_.give_back(peer);
    }
  };
  auto seat = std::make_shared<Seat>(io_, server_, caches_, code, on_verdict);
  seat->connect();
  return seat;
}

}  // namespace vedette::web
