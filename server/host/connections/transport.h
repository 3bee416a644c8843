#pragma once

#include <chrono>
#include <cstdint>

#include "common/net/framing.h"

namespace vedette::host {

enum class ConnectionId : std::uint64_t {};
using Duration = std::chrono::steady_clock::duration;

/// The network, as the host sees it. Each function ignores a connection that has gone.
class Transport {
 public:
  virtual ~Transport() = default;
  virtual void send(ConnectionId connection, SharedBuffers frame) = 0;
  virtual void close(ConnectionId connection) = 0;

  // These give back-pressure, as in `Channel`. A transport with no buffers needs none of them.
  virtual bool is_behind(ConnectionId /*connection*/) { return false; }
  virtual void pause(ConnectionId /*connection*/) {}
  virtual void resume(ConnectionId /*connection*/, Duration /*work*/) {}
};

}  // namespace vedette::host
