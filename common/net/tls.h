#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <openssl/types.h>

#include "common/crypto/seat_code.h"

namespace vedette {

/// Sets up TLS 1.3 so that a seat's key authenticates both ends. There are no certificates.
class TlsConfig {
 public:
  using KeyLookup = std::function<std::optional<std::string>(std::string_view identity)>;

  /// Makes a client's context.
  explicit TlsConfig(const SeatCode& code);
  /// Makes a server's context.
  explicit TlsConfig(KeyLookup lookup);
  ~TlsConfig();
  // OpenSSL's callbacks hold this object's address.
  TlsConfig(const TlsConfig&) = delete;
  TlsConfig& operator=(const TlsConfig&) = delete;

  SSL_CTX* context() const { return context_; }

  /// Returns the identity whose key a server's handshake proved, or nothing if no key was used.
  static std::optional<std::string> proven_identity(SSL* connection);

  /// True if a server's client named a key that is not known.
  static bool was_offered_unknown_key(const SSL* connection);

 private:
  struct Callbacks;
  TlsConfig(std::string identity, KeyLookup lookup);

  std::string identity_;
  KeyLookup lookup_;
  SSL_CTX* context_;
};

}  // namespace vedette
