#include "common/net/address.h"

#include <algorithm>
#include <limits>

#include "common/base/failure.h"
#include "common/base/words.h"

namespace vedette {

Address parse_address(std::string_view text) {
  std::string_view host = text;
  std::optional<int> port = kDefaultPort;
  const bool has_port =
      text.starts_with('[') ? !text.ends_with(']') : std::ranges::count(text, ':') == 1;
  if (has_port) {
    host = text.substr(0, text.rfind(':'));
    port = parse_integer(text.substr(text.rfind(':') + 1));
  }
  if (host.starts_with('[') && host.ends_with(']')) {
    host = host.substr(1, host.size() - 2);
  }
  if (host.empty() || !port || *port < 0 || *port > std::numeric_limits<std::uint16_t>::max()) {
    throw Failure("{} is not an address. Write HOST:PORT, such as clubhouse:{}.", quote(text),
                  kDefaultPort);
  }
  return {std::string{host}, static_cast<std::uint16_t>(*port)};
}

std::string address_text(const Address& address) {
  if (address.host.find(':') != std::string::npos) {
    return fmt::format("[{}]:{}", address.host, address.port);
  }
  return fmt::format("{}:{}", address.host, address.port);
}

}  // namespace vedette
