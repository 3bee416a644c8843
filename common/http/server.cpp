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
      on_visit_(options.on_visit),
      factory_(options, std::move(handler)) {
  keep_accepting(acceptor_, std::bind_front(&HttpServer::admit, this));
  sweep();
}

void HttpServer::admit(asio::ip::tcp::socket socket) {
  ErrorCode gone;
  const asio::ip::address peer = socket.remote_endpoint(gone).address();
  if (gone) {
    return;
  }
  if (on_visit_ && peer != socket.local_endpoint(gone).address()) {
    on_visit_(peer.to_string());
  }
  make_room();
  connections_.push_back(factory_.admit(std::move(socket), peer.to_string()));
}

/// Closes a connection if there are too many: the oldest from the address that has most, and one
/// with no code before any other.
void HttpServer::make_room() {
  std::erase_if(connections_, std::not_fn(&HttpConnection::is_open));
  if (connections_.size() < max_connections_) {
    return;
  }
  std::map<std::string_view, int> counts;
  for (const std::shared_ptr<HttpConnection>& connection : connections_) {
    ++counts[connection->peer()];
  }
  (*std::ranges::max_element(
       connections_, {},
       [&counts](const std::shared_ptr<HttpConnection>& connection) {
         return std::tuple{counts[connection->peer()], !connection->is_proven()};
       }))
      ->close();
}

void HttpServer::sweep() {
  constexpr std::chrono::seconds kSweepInterval{5};
  std::erase_if(connections_, std::not_fn(&HttpConnection::is_open));
  factory_.sweep();
  sweep_timer_.expires_after(kSweepInterval);
  sweep_timer_.async_wait([this](const ErrorCode& /*error*/) { sweep(); });
}

}  // namespace vedette::web
