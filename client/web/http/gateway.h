#pragma once

#include <functional>
#include <optional>
#include <string>

#include "common/http/connection.h"
#include "common/net/address.h"

namespace vedette::web {

struct GatewayOptions {
  Address server;
  Address listen;
  /// With none it speaks HTTP.
  std::optional<HttpOptions::Keys> keys;
  /// It was told to, so the page says so.
  bool is_plain = false;
  /// Players reach the page here, if the host has said so.
  std::optional<std::string> link{};
};

/// Serves browsers until a signal stops it. `listening` is given its real address first. Throws a
/// Failure.
void run_gateway(const GatewayOptions& options,
                 const std::function<void(const Address&)>& listening);

}  // namespace vedette::web
