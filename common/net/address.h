#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/protocol/protocol.h"

namespace vedette {

struct Address {
  std::string host;
  std::uint16_t port = kDefaultPort;
};

/// Reads HOST, HOST:PORT or [IPV6]:PORT. Throws a Failure.
Address parse_address(std::string_view text);
std::string address_text(const Address& address);

}  // namespace vedette
