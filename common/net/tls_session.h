#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "common/net/disconnection.h"
#include "common/net/tls.h"

namespace vedette {

/// One end of a TLS connection. It does no I/O and holds no buffers between calls, so an idle
/// connection costs a fraction of the memory of an `asio::ssl::stream`.
class TlsSession {
 public:
  enum class Role : std::uint8_t { kClient, kServer };

  /// A client's session has output to send at once.
  TlsSession(const TlsConfig& tls, Role role);
  ~TlsSession();
  // OpenSSL's callbacks hold this object's address.
  TlsSession(const TlsSession&) = delete;
  TlsSession& operator=(const TlsSession&) = delete;

  struct Received {
    std::string plain;
    /// This is set if the connection cannot go on after those bytes.
    std::optional<Disconnection> disconnection;
  };

  /// Takes bytes from the other end, in pieces of any size.
  Received receive(std::string_view bytes);
  /// Returns nothing until the handshake has proved a key.
  const std::optional<std::string>& identity() const { return identity_; }
  /// Encrypts bytes, once there is an identity. Returns false if the connection cannot go on.
  bool send(std::string_view plain);
  /// Returns the bytes that must go to the other end.
  std::string take_output() { return std::exchange(output_, {}); }

 private:
  struct Callbacks;
  Disconnection disconnection_for(int error) const;

  std::unique_ptr<SSL, void (*)(SSL*)> connection_;
  std::string_view input_;
  std::string output_;
  std::optional<std::string> identity_;
};

}  // namespace vedette
