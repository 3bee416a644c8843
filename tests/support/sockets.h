#pragma once
#include <cstdint>
#include <memory>

#include <netinet/in.h>
#include <openssl/ssl.h>

#include "tests/support/process.h"

namespace vedette::test {

// These are bare sockets on loopback, for saying what no client would.

using TlsContext = std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)>;
using TlsConnection = std::unique_ptr<SSL, decltype(&SSL_free)>;

sockaddr_in loopback(std::uint16_t port);
Descriptor dial(const Club& club);
TlsConnection secure(const Descriptor& socket, SSL_CTX* context);

}  // namespace vedette::test
