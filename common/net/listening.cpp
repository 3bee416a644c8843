#include "common/net/listening.h"

#include <chrono>
#include <memory>

#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/steady_timer.hpp>

#include "common/base/failure.h"
#include "common/platform/network.h"

namespace vedette {

using asio::ip::tcp;

tcp::acceptor open_acceptor(asio::io_context& io, const tcp::endpoint& endpoint, bool ipv6_only) {
  tcp::acceptor acceptor{io, endpoint.protocol()};
  reserve_port(static_cast<std::uintptr_t>(acceptor.native_handle()));
  if (endpoint.address().is_v6()) {
    acceptor.set_option(asio::ip::v6_only{ipv6_only});
  }
  acceptor.bind(endpoint);
  acceptor.listen();
  return acceptor;
}

tcp::acceptor listen_at(asio::io_context& io, const Address& address, std::string_view flag) {
  try {
    tcp::resolver resolver{io};
    return open_acceptor(
        io,
        resolver.resolve(address.host, std::to_string(address.port), tcp::resolver::passive)
            .begin()
            ->endpoint(),
        false);
  } catch (const SystemError& error) {
    if (error.code() == asio::error::address_in_use) {
      throw Failure(
          "Port {} is already in use on {}. Stop the program that has it, or choose another with "
          "{}.",
          address.port, address.host, flag);
    }
    throw Failure("Cannot listen on {}: {}.", address_text(address), error.code().message());
  }
}

void keep_accepting(tcp::acceptor& acceptor, std::function<void(tcp::socket)> admit,
                    std::function<bool()> make_room) {
  static constexpr std::chrono::milliseconds kRetry{50};
  acceptor.async_accept([&acceptor, admit = std::move(admit), make_room = std::move(make_room)](
                            const ErrorCode& error, tcp::socket socket) {
    if (!error) {
      admit(std::move(socket));
    }
    // With no descriptor to spare, trying again at once would spin.
    const auto delay = std::make_shared<asio::steady_timer>(
        acceptor.get_executor(), !error || make_room() ? std::chrono::milliseconds{} : kRetry);
    delay->async_wait([&acceptor, admit, make_room, delay](const ErrorCode& /*error*/) {
      keep_accepting(acceptor, admit, make_room);
    });
  });
}

Address address_of(const tcp::acceptor& acceptor) {
  const tcp::endpoint endpoint = acceptor.local_endpoint();
  return {endpoint.address().to_string(), endpoint.port()};
}

}  // namespace vedette
