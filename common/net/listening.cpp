#include "common/net/listening.h"

#include <boost/asio/ip/v6_only.hpp>
#include <sys/resource.h>

#include "common/base/failure.h"

namespace vedette {

using asio::ip::tcp;

tcp::acceptor open_acceptor(asio::io_context& io, const tcp::endpoint& endpoint, bool ipv6_only) {
  tcp::acceptor acceptor{io, endpoint.protocol()};
  acceptor.set_option(tcp::acceptor::reuse_address{true});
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

Address address_of(const tcp::acceptor& acceptor) {
  const tcp::endpoint endpoint = acceptor.local_endpoint();
  return {endpoint.address().to_string(), endpoint.port()};
}

void allow_many_sockets() {
  if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);
  }
}

}  // namespace vedette
