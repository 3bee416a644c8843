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

namespace vedette {

/// Frames over TLS, with pings. It lives until it closes, and belongs to its socket's thread.
class Channel {
 public:
  using Role = TlsSession::Role;

  /// None is called from within `open`, `send` or `close`.
  struct Handlers {
    /// On a server, with the identity that the client proved.
    std::function<void(const std::string& identity)> opened;
    std::function<void(std::string_view frame)> received;
    /// Instead of `received`, for a frame that is over the limit. Nothing more is read.
    std::function<void(std::string_view cause)> overflowed;
    /// Once, whether or not it was opened.
    std::function<void(const Closure&)> closed;
    /// Each time that it stops being behind.
    std::function<void()> caught_up = [] {};
  };

  static std::shared_ptr<Channel> open(asio::ip::tcp::socket socket, const Tls& tls, Role role,
                                       Handlers handlers);

  virtual ~Channel() = default;
  /// Never blocks. If the other end has fallen too far behind, the channel closes instead.
  virtual void send(std::string_view frame) = 0;
  virtual void send(SharedBuffers frame) = 0;
  /// Whether so much is waiting to go that anything which can wait should.
  virtual bool is_behind() const = 0;
  /// From within `received`: the frame is not yet dealt with, so no other is delivered.
  virtual void pause() = 0;
  /// `work` is the time that the frame took meanwhile.
  virtual void resume(std::chrono::steady_clock::duration work) = 0;
  /// Closes once what has been sent has gone.
  virtual void close() = 0;
};

}  // namespace vedette
