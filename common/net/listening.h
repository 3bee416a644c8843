#pragma once

#include <functional>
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
/// Hands each connection to `admit` for as long as the acceptor's context runs. If one cannot be
/// accepted, `make_room` may close another and return true.
void keep_accepting(
    asio::ip::tcp::acceptor& acceptor, std::function<void(asio::ip::tcp::socket)> admit,
    std::function<bool()> make_room = [] { return false; });
/// Returns the acceptor's address, with its real port.
Address address_of(const asio::ip::tcp::acceptor& acceptor);

}  // namespace vedette
