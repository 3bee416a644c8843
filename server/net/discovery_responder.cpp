#include "server/net/discovery_responder.h"

#include <utility>

#include <boost/asio/ip/v6_only.hpp>

#include "common/net/discovery.h"

namespace vedette::net {

DiscoveryResponder::DiscoveryResponder(asio::io_context& io, const asio::ip::tcp::endpoint& served,
                                       bool ipv6_only, KeyLookup key_for)
    : query_socket_(io), reply_socket_(io), port_(served.port()), key_for_(std::move(key_for)) {
  using asio::ip::udp;
  const udp::endpoint own{served.address(), 0};
  query_socket_.open(own.protocol());
  // Several servers on one machine each hear a broadcast.
  query_socket_.set_option(asio::socket_base::reuse_address{true});
  if (own.address().is_v6()) {
    query_socket_.set_option(asio::ip::v6_only{ipv6_only});
  }
  // A broadcast reaches only a socket that listens on every address.
  query_socket_.bind(own.address().is_loopback() ? udp::endpoint{own.address(), kDiscoveryPort}
                                                 : udp::endpoint{own.protocol(), kDiscoveryPort});
  query_socket_.non_blocking(true);
  if (!own.address().is_unspecified() && !own.address().is_loopback()) {
    reply_socket_ = udp::socket{io, own};
    reply_socket_.non_blocking(true);
  }
  listen();
}

void DiscoveryResponder::listen() {
  query_socket_.async_receive_from(
      asio::buffer(datagram_), asker_, [this](ErrorCode error, std::size_t size) {
        if (error == asio::error::operation_aborted) {
          return;
        }
        const std::optional<DiscoveryQuery> query = parse_query({datagram_.data(), size});
        if (const std::optional<std::string> key =
                query ? key_for_(query->identity, asker_.address()) : std::nullopt) {
          (reply_socket_.is_open() ? reply_socket_ : query_socket_)
              .send_to(asio::buffer(reply_datagram(*query, *key, port_)), asker_, 0, error);
        }
        listen();
      });
}

}  // namespace vedette::net
