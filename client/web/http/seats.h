#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "client/web/http/seat.h"

namespace vedette::web {

/// The seats whose codes browsers have given lately, and the limit on guessing at others.
class Seats {
 public:
  Seats(asio::io_context& io, Seat::Endpoints server) : io_(io), server_(std::move(server)) {}

  void take(const ExchangePtr& exchange);
  /// Leaves those that no browser is using.
  void tidy_up();
  /// A seat and its connection keep each other until then.
  void leave_all();

 private:
  std::shared_ptr<Seat> open(const SeatCode& code, const std::string& peer);

  asio::io_context& io_;
  Seat::Endpoints server_;
  SharedCaches caches_;
  /// By the identity of the code, as are the next.
  std::map<std::string, std::shared_ptr<Seat>> seats_;
  /// These never wait, whoever else at their address is guessing.
  std::set<std::string> known_;
  RateLimiter guesses_{20, std::chrono::seconds{3}};
};

}  // namespace vedette::web
