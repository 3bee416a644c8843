#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "common/net/channel.h"

namespace vedette::client {

/// Opens a channel to whichever of a server's addresses first proves that it has the key. Each
/// attempt starts a moment after the last, so that a silent address delays nothing for long. The
/// handlers hear only of the chosen channel. If every attempt fails, `closed` is called once, with
/// the most informative failure.
void connect_to_first(asio::io_context& io, const std::vector<asio::ip::tcp::endpoint>& addresses,
                      const TlsConfig& tls, std::function<void(std::shared_ptr<Channel>)> chosen,
                      Channel::Handlers handlers);

}  // namespace vedette::client
