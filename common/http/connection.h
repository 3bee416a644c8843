#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <boost/asio/ip/tcp.hpp>

#include "common/base/limits.h"
#include "common/http/exchange.h"
#include "common/http/rate_limiter.h"
#include "common/net/asio.h"

namespace vedette::web {

/// A browser's connection, on which requests are read and answered in turn. It lives until it
/// closes.
class HttpConnection {
 public:
  virtual ~HttpConnection() = default;

  virtual const std::string& peer() const = 0;
  virtual bool is_proven() const = 0;
  virtual bool is_open() const = 0;
  virtual void close() = 0;
};

/// Says how one HTTP server differs from another.
struct HttpOptions {
  struct Keys {
    std::filesystem::path certificate;
    std::filesystem::path key;
  };

  /// With no keys, the server speaks plain HTTP.
  std::optional<Keys> keys{};
  /// This Content-Security-Policy says what the server's pages may load.
  std::string_view policy;
  std::size_t max_connections = 0;
  std::size_t max_body_bytes = limits::kClientFrameBytes;
  bool keeps_alive = true;
  /// True if clients that ask too much are made to wait.
  bool is_rate_limited = true;
  /// This sees each request before its body is read. If it answers, the body never is, and the
  /// handler is not called.
  std::function<std::optional<Response>(const Request&)> answer_from_header{};
  /// This is given the address of each connection from another machine.
  std::function<void(const std::string&)> on_visit{};
};

/// Makes connections that speak HTTP, or with a certificate HTTPS. It keeps Beast, which is slow to
/// compile, in one file.
class ConnectionFactory {
 public:
  using Handler = std::function<void(const HttpExchangePtr&)>;

  /// Throws a Failure if the keys cannot be used.
  ConnectionFactory(const HttpOptions& options, Handler handler);
  ~ConnectionFactory();
  ConnectionFactory(const ConnectionFactory&) = delete;
  ConnectionFactory& operator=(const ConnectionFactory&) = delete;

  std::shared_ptr<HttpConnection> admit(asio::ip::tcp::socket socket, std::string peer);
  void sweep();

  struct Shared;

 private:
  std::unique_ptr<Shared> shared_;
};

}  // namespace vedette::web
