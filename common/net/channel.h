#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include <boost/asio/ip/tcp.hpp>

#include "common/net/asio.h"
#include "common/net/framing.h"
#include "common/net/tls_session.h"
#include "common/net/turn_queue.h"

namespace vedette {

/// Carries frames over TLS, with pings. It lives until it closes, and belongs to its socket's
/// thread.
class Channel {
 public:
  using Role = TlsSession::Role;

  /// No handler is called from within `open`, `send` or `close`.
  struct Handlers {
    /// On a server, this is given the identity that the client proved.
    std::function<void(const std::string& identity)> opened;
    std::function<void(std::string_view frame)> received;
    /// This takes the place of `received` for a frame that is over the limit. Nothing more is read.
    std::function<void(std::string_view cause)> overflowed;
    /// This is called once, whether or not the channel was opened.
    std::function<void(const Disconnection&)> closed;
    /// This is called each time that the channel stops being behind.
    std::function<void()> caught_up = [] {};
    /// Channels that share a queue read their large frames one at a time, so that they do not all
    /// hold one at once. It must outlast the io_context's run.
    TurnQueue* large_frames = nullptr;
  };

  static std::shared_ptr<Channel> open(asio::ip::tcp::socket socket, const TlsConfig& tls,
                                       Role role, Handlers handlers);

  virtual ~Channel() = default;
  /// Queues a frame without blocking. If the other end has fallen too far behind, the channel
  /// closes instead.
  virtual void send(std::string_view frame) = 0;
  virtual void send(SharedBuffers frame) = 0;
  /// True if the send queue is so long that optional frames should be delayed.
  virtual bool is_behind() const = 0;
  /// Holds back further frames until `resume`. It is called from within `received`.
  virtual void pause() = 0;
  /// Resumes reading. `work` is the time that a worker thread spent on the last frame.
  virtual void resume(std::chrono::steady_clock::duration work) = 0;
  /// Closes once what has been sent has gone.
  virtual void close() = 0;
};

}  // namespace vedette
