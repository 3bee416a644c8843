#include "client/web/http/gateway.h"

#include <array>

#include <boost/asio/signal_set.hpp>

#include "client/web/http/seats.h"
#include "common/base/failure.h"
#include "common/http/files.h"
#include "common/http/server.h"
#include "common/net/listening.h"
#include "common/net/web_link.h"

namespace vedette::web {
namespace {

constexpr std::size_t kMaxConnections = 1536;
constexpr std::chrono::seconds kTidyEvery{5};

/// The script and the style.
constexpr std::array kPageFiles{
#include "client/page.inc"
};

Seat::Endpoints endpoints_of(asio::io_context& io, const Address& server) {
  ErrorCode error;
  const auto found =
      asio::ip::tcp::resolver{io}.resolve(server.host, std::to_string(server.port), error);
  if (error) {
    throw Failure("No machine has the name {}.", quote(server.host));
  }
  return {found.begin(), found.end()};
}

class Gateway {
 public:
  explicit Gateway(const GatewayOptions& options)
      : seats_(io_, endpoints_of(io_, options.server)),
        site_(listen_at(io_, options.listen, "--web"),
              {.keys = options.keys, .policy = kStrictPolicy, .max_connections = kMaxConnections},
              [this](const ExchangePtr& exchange) { route(exchange); }),
        files_(
            kPageFiles, "Vedette",
            markup(R"(data-link="{}" data-plain="{}")",
                   options.link.value_or(web_links({address(), options.keys.has_value()}).front()),
                   options.is_plain)) {}

  Address address() const { return site_.address(); }

  void run() {
    signals_.async_wait([this](const ErrorCode& /*error*/, int /*signal*/) { io_.stop(); });
    tidy_up();
    io_.run();
    seats_.leave_all();
  }

 private:
  void route(const ExchangePtr& exchange) {
    const Request& request = exchange->request();
    request.is_post&& request.path.starts_with("/api/")
        ? seats_.take(exchange)
        : exchange->respond(files_.respond_to(request));
  }

  void tidy_up() {
    seats_.tidy_up();
    tidying_.expires_after(kTidyEvery);
    tidying_.async_wait([this](const ErrorCode& /*error*/) { tidy_up(); });
  }

  // Sockets are held by the members below, so this must be the last to go.
  asio::io_context io_{1};
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  Seats seats_;
  HttpServer site_;
  Files files_;
  asio::steady_timer tidying_{io_};
};

}  // namespace

void run_gateway(const GatewayOptions& options,
                 const std::function<void(const Address&)>& listening) {
  Gateway gateway{options};
  listening(gateway.address());
  gateway.run();
}

}  // namespace vedette::web
