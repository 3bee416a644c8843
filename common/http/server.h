#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <boost/asio/steady_timer.hpp>

#include "common/http/connection.h"
#include "common/net/listening.h"

namespace vedette::web {

/// Takes browsers' connections at one address, and hands their requests to `handler`. It belongs to
/// its acceptor's thread.
class HttpServer {
 public:
  /// Throws a Failure if the keys cannot be used.
  HttpServer(asio::ip::tcp::acceptor acceptor, const HttpOptions& options,
             ConnectionFactory::Handler handler);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;

  Address address() const { return address_of(acceptor_); }

 private:
  void admit(asio::ip::tcp::socket socket);
  void make_room();
  void sweep();

  asio::ip::tcp::acceptor acceptor_;
  std::size_t max_connections_;
  std::function<void(const std::string&)> on_visit_;
  ConnectionFactory factory_;
  /// The oldest connection comes first.
  std::vector<std::shared_ptr<HttpConnection>> connections_;
  asio::steady_timer sweep_timer_{acceptor_.get_executor()};
};

/// This policy suits a page whose script and style are files of its own site.
inline constexpr std::string_view kStrictPolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; manifest-src "
    "'self'; img-src 'self' data: blob:; font-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'";

}  // namespace vedette::web
