#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <openssl/types.h>

#include "common/crypto/seat_code.h"

namespace vedette {

/// TLS 1.3 in which a seat's key authenticates both ends. There are no certificates.
class Tls {
 public:
  using KeyLookup = std::function<std::optional<std::string>(std::string_view identity)>;

  /// For a client.
  explicit Tls(const SeatCode& code);
  /// For a server.
  explicit Tls(KeyLookup lookup);
  ~Tls();
  // OpenSSL's callbacks hold this object's address.
  Tls(const Tls&) = delete;
  Tls& operator=(const Tls&) = delete;

  SSL_CTX* context() const { return context_; }

  /// On a server, the identity whose key the handshake proved. Empty if no key was used.
  static std::optional<std::string> proven_identity(SSL* connection);

  /// On a server, whether the client named a key that is not known.
  static bool was_offered_unknown_key(const SSL* connection);

 private:
  struct Callbacks;
  Tls(std::string identity, KeyLookup lookup);

  std::string identity_;
  KeyLookup lookup_;
  SSL_CTX* context_;
};

}  // namespace vedette
