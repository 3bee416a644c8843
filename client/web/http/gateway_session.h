#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <boost/asio/steady_timer.hpp>

#include "client/seat/state/protocol_client.h"
#include "client/web/api/seat_presenter.h"
#include "client/web/http/shared_caches.h"
#include "common/http/exchange.h"
#include "common/http/rate_limiter.h"
#include "common/net/channel.h"

namespace vedette::web {

/// One seat's connection to the server, which all the browsers that give its code share. It
/// reconnects by itself until it is closed or the server refuses the code.
class GatewaySession : public std::enable_shared_from_this<GatewaySession> {
 public:
  using Endpoints = std::vector<asio::ip::tcp::endpoint>;
  /// Says whether the server accepted the seat's code.
  enum class CodeCheck : std::uint8_t { kAccepted, kRefused, kUnanswered };
  /// The session calls this once, after its first attempt to connect.
  using OnCodeChecked = std::function<void(CodeCheck)>;

  GatewaySession(asio::io_context& io, const Endpoints& server, SharedCaches& caches,
                 const SeatCode& code, OnCodeChecked on_code_checked);

  void connect();
  /// Answers a request whose path is "/api/" and a route.
  void handle(const HttpExchangePtr& exchange);
  /// Disconnects, and gives the response to every request that is still unanswered.
  void close(const Response& response);

  bool is_closed() const { return is_closed_; }
  bool is_idle(Clock::time_point now);

 private:
  /// Makes the state whole, and must come before any use of it. The session that was last in use
  /// packs its view away, if that is a ladder's.
  void unpack_view();
  void receive(std::string_view bytes);
  void on_disconnected(const Disconnection& disconnection);
  void on_state_changed();
  /// Returns false if the request must be held until the state changes.
  bool try_to_serve(const HttpExchangePtr& exchange);
  void flush_held();
  void send_picture(const HttpExchangePtr& exchange);

  asio::io_context& io_;
  const Endpoints& server_;
  SharedCaches& caches_;
  std::string identity_;
  TlsConfig tls_;
  OnCodeChecked on_code_checked_;
  std::shared_ptr<Channel> channel_;
  client::ProtocolClient protocol_;
  SeatPresenter presenter_;
  /// A ladder's view has every player's roster. It is kept here between uses, or the gateway's
  /// memory would grow with the square of the players.
  SharedBuffer packed_view_;
  std::shared_ptr<SharedBuffer> map_picture_;
  asio::steady_timer retry_;
  /// These requests are long polls, or came before the server had accepted the code.
  std::vector<HttpExchangePtr> held_;
  /// The server has yet to answer these requests.
  std::vector<HttpExchangePtr> forwarded_;
  int pending_requests_ = 0;
  Clock::time_point last_used_ = Clock::now();
  bool has_been_online_ = false;
  bool is_flush_posted_ = false;
  bool is_closed_ = false;
};

}  // namespace vedette::web
