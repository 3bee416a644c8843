#include "common/http/server.h"

#include <algorithm>
#include <chrono>
#include <map>
#include <tuple>

namespace vedette::web {

HttpServer::HttpServer(asio::ip::tcp::acceptor acceptor, const HttpOptions& options,
                       ConnectionFactory::Handler handler)
    : acceptor_(std::move(acceptor)),
      max_connections_(options.max_connections),
      factory_(options, std::move(handler)) {
  accept();
  tidy_up();
}

void HttpServer::accept() {
  static constexpr std::chrono::milliseconds kAcceptAgainAfter{50};
  acceptor_.async_accept([this](const ErrorCode& error, asio::ip::tcp::socket socket) {
    ErrorCode gone;
    if (const asio::ip::tcp::endpoint peer = socket.remote_endpoint(gone); !error && !gone) {
      make_room();
      connections_.push_back(factory_.admit(std::move(socket), peer.address().to_string()));
    }
    // With no descriptor to spare, trying again at once would spin.
    pause_.expires_after(error ? kAcceptAgainAfter : std::chrono::milliseconds{});
    pause_.async_wait([this](const ErrorCode& /*error*/) { accept(); });
  });
}

/// At the address that has most connections, the oldest goes, and one with no code before any
/// other.
void HttpServer::make_room() {
  std::erase_if(connections_, std::not_fn(&HttpConnection::is_open));
  if (connections_.size() < max_connections_) {
    return;
  }
  std::map<std::string_view, int> counts;
  for (const std::shared_ptr<HttpConnection>& visit : connections_) {
    ++counts[visit->peer()];
  }
  (*std::ranges::max_element(connections_, {},
                             [&counts](const std::shared_ptr<HttpConnection>& visit) {
                               return std::tuple{counts[visit->peer()], !visit->is_proven()};
                             }))
      ->close();
}

void HttpServer::tidy_up() {
  constexpr std::chrono::seconds kTidyEvery{5};
  std::erase_if(connections_, std::not_fn(&HttpConnection::is_open));
  factory_.tidy_up();
  tidying_.expires_after(kTidyEvery);
  tidying_.async_wait([this](const ErrorCode& /*error*/) { tidy_up(); });
}

}  // namespace vedette::web
