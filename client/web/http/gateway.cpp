#include "client/web/http/gateway.h"

#include <array>

#include "client/web/http/session_registry.h"
#include "common/base/failure.h"
#include "common/http/page_files.h"
#include "common/http/server.h"
#include "common/net/listening.h"
#include "common/net/web_link.h"
#include "common/platform/process.h"

namespace vedette::web {
namespace {

constexpr std::size_t kMaxConnections = 1536;
constexpr std::chrono::seconds kIdleCheckInterval{5};

/// The build bundles the page's script and style sheet into this list.
constexpr std::array kPageFiles{
#include "client/page.inc"
};

GatewaySession::Endpoints endpoints_of(asio::io_context& io, const Address& server) {
  ErrorCode error;
  const auto found =
      asio::ip::tcp::resolver{io}.resolve(server.host, std::to_string(server.port), error);
  if (error) {
    throw Failure("No machine has the name {}.", quote(server.host));
  }
  return {found.begin(), found.end()};
}

/// Serves the page's files, and passes each request under api/ to the session of its seat.
class Gateway {
 public:
  explicit Gateway(const GatewayOptions& options)
      : sessions_(io_, endpoints_of(io_, options.server)),
        http_(listen_at(io_, options.listen, "--web"),
              {.keys = options.keys,
               .policy = kStrictPolicy,
               .max_connections = kMaxConnections,
               .on_visit = options.on_visit},
              [this](const HttpExchangePtr& exchange) { route(exchange); }),
        files_(
            kPageFiles, "Vedette",
            markup(R"(data-link="{}" data-plain="{}")",
                   options.link.value_or(
                       web_links({address(), options.keys.has_value()}, options.network).front()),
                   options.is_plain)) {}

  Address address() const { return http_.address(); }

  void run() {
    const std::stop_callback stopping{stop_.get_token(), [this] { io_.stop(); }};
    close_idle_sessions();
    io_.run();
    sessions_.close_all();
  }

 private:
  void route(const HttpExchangePtr& exchange) {
    const Request& request = exchange->request();
    request.is_post&& request.path.starts_with("/api/")
        ? sessions_.handle(exchange)
        : exchange->respond(files_.respond_to(request));
  }

  void close_idle_sessions() {
    sessions_.close_idle_sessions();
    idle_timer_.expires_after(kIdleCheckInterval);
    idle_timer_.async_wait([this](const ErrorCode& /*error*/) { close_idle_sessions(); });
  }

  // Sockets are held by the members below, so the context must outlive them.
  asio::io_context io_{1};
  std::stop_source stop_;
  StopRequests stop_requests_{stop_};
  SessionRegistry sessions_;
  HttpServer http_;
  PageFiles files_;
  asio::steady_timer idle_timer_{io_};
};

}  // namespace

void run_gateway(const GatewayOptions& options,
                 const std::function<void(const Address&)>& listening) {
  Gateway gateway{options};
  listening(gateway.address());
  gateway.run();
}

}  // namespace vedette::web
