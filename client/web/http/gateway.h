#pragma once

#include <functional>
#include <optional>
#include <string>

#include "common/http/connection.h"
#include "common/net/address.h"

namespace vedette::web {

/// Says where the gateway finds the campaigns' server, and how browsers reach the gateway.
struct GatewayOptions {
  Address server;
  Address listen;
  /// Without keys the gateway speaks plain HTTP.
  std::optional<HttpOptions::Keys> keys;
  /// True if the host has turned encryption off, which the page then warns of.
  bool is_plain = false;
  /// Players reach the page at this address, if the host has given one.
  std::optional<std::string> link{};
  /// Otherwise they reach it through this interface, if the host has chosen one.
  std::string network{};
  /// This is given the address of each connection from another machine.
  std::function<void(const std::string&)> on_visit{};
};

/// Serves browsers until a signal stops it. It first calls `listening` with the address that it
/// has bound. Throws a Failure.
void run_gateway(const GatewayOptions& options,
                 const std::function<void(const Address&)>& listening);

}  // namespace vedette::web
