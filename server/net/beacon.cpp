#include "server/net/beacon.h"

#include <utility>

#include <boost/asio/ip/v6_only.hpp>

#include "common/net/discovery.h"

namespace vedette::net {

Beacon::Beacon(asio::io_context& io, const asio::ip::tcp::endpoint& served, bool ipv6_only,
               KeyFor key_for)
    : ear_(io), mouth_(io), port_(served.port()), key_for_(std::move(key_for)) {
  using asio::ip::udp;
  const udp::endpoint own{served.address(), 0};
  ear_.open(own.protocol());
  // Several servers on one machine each hear a broadcast.
  ear_.set_option(asio::socket_base::reuse_address{true});
  if (own.address().is_v6()) {
    ear_.set_option(asio::ip::v6_only{ipv6_only});
  }
  // A broadcast reaches only a socket that listens on every address.
  ear_.bind(own.address().is_loopback() ? udp::endpoint{own.address(), kDiscoveryPort}
                                        : udp::endpoint{own.protocol(), kDiscoveryPort});
  ear_.non_blocking(true);
  if (!own.address().is_unspecified() && !own.address().is_loopback()) {
    mouth_ = udp::socket{io, own};
    mouth_.non_blocking(true);
  }
  listen();
}

void Beacon::listen() {
  ear_.async_receive_from(
      asio::buffer(datagram_), asker_, [this](ErrorCode error, std::size_t size) {
        if (error == asio::error::operation_aborted) {
          return;
        }
        const std::optional<Query> query = parse_query({datagram_.data(), size});
        if (const std::optional<std::string> key =
                query ? key_for_(query->identity, asker_.address()) : std::nullopt) {
          (mouth_.is_open() ? mouth_ : ear_)
              .send_to(asio::buffer(reply_datagram(*query, *key, port_)), asker_, 0, error);
        }
        listen();
      });
}

}  // namespace vedette::net
