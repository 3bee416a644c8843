#pragma once

#include <string_view>

#include <boost/asio/ip/tcp.hpp>

#include "common/net/address.h"
#include "common/net/asio.h"

namespace vedette {

/// Opens a listening socket. Throws a SystemError.
asio::ip::tcp::acceptor open_acceptor(asio::io_context& io, const asio::ip::tcp::endpoint& endpoint,
                                      bool ipv6_only);
/// Resolves the address and listens there. Throws a Failure, which may advise another address for
/// that flag.
asio::ip::tcp::acceptor listen_at(asio::io_context& io, const Address& address,
                                  std::string_view flag);
/// Returns the acceptor's address, with its real port.
Address address_of(const asio::ip::tcp::acceptor& acceptor);

/// Raises the limit on open sockets as far as the system allows.
void allow_many_sockets();

}  // namespace vedette
