#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "common/net/channel.h"

namespace vedette::client {

/// Opens a channel to whichever of a server's addresses first proves the key. Each gets a moment's
/// start on the next, so that a silent one hides nothing. The handlers hear of that channel alone,
/// or once, through `closed`, of the most telling failure.
void dial(asio::io_context& io, const std::vector<asio::ip::tcp::endpoint>& addresses,
          const Tls& tls, std::function<void(std::shared_ptr<Channel>)> chosen,
          Channel::Handlers handlers);

}  // namespace vedette::client
