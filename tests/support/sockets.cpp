#include "tests/support/sockets.h"

#include <sys/socket.h>

#include "common/base/failure.h"
#include "common/net/address.h"

namespace vedette::test {

sockaddr_in loopback(std::uint16_t port) {
  return {.sin_family = AF_INET,
          .sin_port = htons(port),
          .sin_addr = {htonl(INADDR_LOOPBACK)},
          .sin_zero = {}};
}

Descriptor dial(const Club& club) {
  Descriptor socket{::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  const sockaddr_in address = loopback(parse_address(club.address()).port);
  ensure(::connect(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0,
         "the server accepts");
  return socket;
}

TlsConnection secure(const Descriptor& socket, SSL_CTX* context) {
  TlsConnection connection{SSL_new(context), &SSL_free};
  SSL_set_fd(connection.get(), socket.get());
  return connection;
}

}  // namespace vedette::test
