#include "client/web/http/gateway.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

#include <boost/asio/signal_set.hpp>

#include "client/web/http/files.h"
#include "client/web/http/seats.h"
#include "common/base/failure.h"
#include "common/net/listening.h"
#include "common/net/web_link.h"

namespace vedette::web {
namespace {

constexpr std::size_t kMostVisits = 1536;
constexpr std::chrono::seconds kTidyEvery{5};
constexpr std::chrono::milliseconds kAcceptAgainAfter{50};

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
      : acceptor_(listen_at(io_, options.listen, "--web")),
        files_(web_links({address_of(acceptor_), options.keys.has_value()}).front(),
               options.is_plain),
        seats_(io_, endpoints_of(io_, options.server)),
        door_(options.keys, [this](const ExchangePtr& exchange) { route(exchange); }) {}

  Address address() const { return address_of(acceptor_); }

  void run() {
    signals_.async_wait([this](const ErrorCode& /*error*/, int /*signal*/) { io_.stop(); });
    accept();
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

  void accept() {
    acceptor_.async_accept([this](const ErrorCode& error, asio::ip::tcp::socket socket) {
      ErrorCode gone;
      if (const asio::ip::tcp::endpoint peer = socket.remote_endpoint(gone); !error && !gone) {
        make_room();
        visits_.push_back(door_.admit(std::move(socket), peer.address().to_string()));
      }
      // With no descriptor to spare, trying again at once would spin.
      pause_.expires_after(error ? kAcceptAgainAfter : std::chrono::milliseconds{});
      pause_.async_wait([this](const ErrorCode& /*error*/) { accept(); });
    });
  }

  /// At the address that has most connections, the oldest goes, and one with no code before any
  /// other.
  void make_room() {
    std::erase_if(visits_, std::not_fn(&Visit::is_open));
    if (visits_.size() < kMostVisits) {
      return;
    }
    std::map<std::string_view, int> counts;
    for (const std::shared_ptr<Visit>& visit : visits_) {
      ++counts[visit->peer()];
    }
    (*std::ranges::max_element(visits_, {}, [&counts](const std::shared_ptr<Visit>& visit) {
      return std::tuple{counts[visit->peer()], !visit->is_proven()};
    }))->close();
  }

  void tidy_up() {
    std::erase_if(visits_, std::not_fn(&Visit::is_open));
    seats_.tidy_up();
    door_.tidy_up();
    tidying_.expires_after(kTidyEvery);
    tidying_.async_wait([this](const ErrorCode& /*error*/) { tidy_up(); });
  }

  // Sockets are held by the members below, so this must be the last to go.
  asio::io_context io_{1};
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  asio::ip::tcp::acceptor acceptor_;
  Files files_;
  Seats seats_;
  Door door_;
  /// Oldest first.
  std::vector<std::shared_ptr<Visit>> visits_;
  asio::steady_timer pause_{io_};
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
