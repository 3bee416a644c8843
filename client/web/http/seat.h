#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <boost/asio/steady_timer.hpp>

#include "client/seat/state/conversation.h"
#include "client/web/api/seat_presenter.h"
#include "client/web/http/shared_caches.h"
#include "common/http/exchange.h"
#include "common/http/rate_limiter.h"
#include "common/net/channel.h"

namespace vedette::web {

/// One code's connection to the server, shared by all the browsers that give that code. It
/// reconnects by itself until it is left, or the server will have no more of it.
class Seat : public std::enable_shared_from_this<Seat> {
 public:
  using Endpoints = std::vector<asio::ip::tcp::endpoint>;
  enum class Verdict : std::uint8_t { kAccepted, kRefused, kUnheard };
  /// Told once what the server made of the code.
  using OnVerdict = std::function<void(Verdict)>;

  Seat(asio::io_context& io, const Endpoints& server, SharedCaches& caches, const SeatCode& code,
       OnVerdict on_verdict);

  void connect();
  /// Its path is "/api/" and a route.
  void take(const ExchangePtr& exchange);
  void leave(const Response& last_word);

  bool is_over() const { return is_over_; }
  bool is_idle(Clock::time_point now);

 private:
  void receive(std::string_view bytes);
  void lose(const Closure& closure);
  void stir();
  /// False if it has to wait.
  bool serve(const ExchangePtr& exchange);
  void serve_waiting();
  void send_map_picture(const ExchangePtr& exchange);

  asio::io_context& io_;
  const Endpoints& server_;
  SharedCaches& caches_;
  std::string identity_;
  Tls tls_;
  OnVerdict on_verdict_;
  std::shared_ptr<Channel> channel_;
  client::Conversation conversation_;
  SeatPresenter presenter_;
  std::shared_ptr<SharedBuffer> map_picture_;
  asio::steady_timer retry_;
  std::vector<ExchangePtr> waiting_;
  /// The server has yet to answer these.
  std::vector<ExchangePtr> asked_;
  int requests_out_ = 0;
  Clock::time_point last_used_ = Clock::now();
  bool has_been_online_ = false;
  bool is_stirred_ = false;
  bool is_over_ = false;
};

}  // namespace vedette::web
