#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "common/net/closure.h"
#include "common/net/tls.h"

namespace vedette {

/// One end of a TLS connection. It does no I/O and holds no buffers between calls, so an idle
/// connection costs a fraction of the memory of an `asio::ssl::stream`.
class TlsSession {
 public:
  enum class Role : std::uint8_t { kClient, kServer };

  /// A client has output at once.
  TlsSession(const Tls& tls, Role role);
  ~TlsSession();
  // OpenSSL's callbacks hold this object's address.
  TlsSession(const TlsSession&) = delete;
  TlsSession& operator=(const TlsSession&) = delete;

  struct Received {
    std::string plain;
    /// If the connection cannot go on after that.
    std::optional<Closure> closure;
  };

  /// Takes bytes from the other end, in pieces of any size.
  Received receive(std::string_view bytes);
  /// Empty until the handshake has proved a key.
  const std::optional<std::string>& identity() const { return identity_; }
  /// Only once there is an identity. False if the connection cannot go on.
  bool send(std::string_view plain);
  /// What must go to the other end.
  std::string take_output() { return std::exchange(output_, {}); }

 private:
  struct Callbacks;
  Closure closure_for(int error) const;

  std::unique_ptr<SSL, void (*)(SSL*)> connection_;
  std::string_view input_;
  std::string output_;
  std::optional<std::string> identity_;
};

}  // namespace vedette
