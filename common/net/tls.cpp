#include "common/net/tls.h"

#include <array>
#include <utility>

#include <openssl/ssl.h>

#include "common/base/failure.h"

namespace vedette {
namespace {

constexpr const char* kCipher = "TLS_AES_128_GCM_SHA256";
constexpr std::array<unsigned char, 2> kCipherId{0x13, 0x01};

/// The identity travels inside the session, so it is that of the very key that was proved.
SSL_SESSION* make_session(SSL* connection, std::string_view identity, std::string_view key) {
  std::unique_ptr<SSL_SESSION, decltype(&SSL_SESSION_free)> session{SSL_SESSION_new(),
                                                                    &SSL_SESSION_free};
  const bool made =
      session != nullptr &&
      SSL_SESSION_set1_master_key(session.get(), reinterpret_cast<const unsigned char*>(key.data()),
                                  key.size()) == 1 &&
      SSL_SESSION_set_cipher(session.get(), SSL_CIPHER_find(connection, kCipherId.data())) == 1 &&
      SSL_SESSION_set_protocol_version(session.get(), TLS1_3_VERSION) == 1 &&
      SSL_SESSION_set1_ticket_appdata(session.get(), identity.data(), identity.size()) == 1;
  return made ? session.release() : nullptr;
}

}  // namespace

struct TlsConfig::Callbacks {
  static const TlsConfig& owner_of(SSL* connection) {
    return *static_cast<const TlsConfig*>(SSL_CTX_get_app_data(SSL_get_SSL_CTX(connection)));
  }

  static int find_key(SSL* connection, const unsigned char* name, std::size_t length,
                      SSL_SESSION** session) {
    const std::string_view identity{reinterpret_cast<const char*>(name), length};
    const std::optional<std::string> key = owner_of(connection).lookup_(identity);
    *session = key ? make_session(connection, identity, *key) : nullptr;
    // The slot holds no data. It only marks the connection.
    SSL_set_app_data(connection, key ? nullptr : connection);
    return 1;
  }

  static int offer_key(SSL* connection, const EVP_MD* /*digest*/, const unsigned char** name,
                       std::size_t* length, SSL_SESSION** session) {
    const std::string& identity = owner_of(connection).identity_;
    *name = reinterpret_cast<const unsigned char*>(identity.data());
    *length = identity.size();
    return find_key(connection, *name, *length, session);
  }
};

TlsConfig::TlsConfig(std::string identity, KeyLookup lookup)
    : identity_(std::move(identity)),
      lookup_(std::move(lookup)),
      context_(SSL_CTX_new(TLS_method())) {
  ensure(context_ != nullptr && SSL_CTX_set_min_proto_version(context_, TLS1_3_VERSION) == 1 &&
             SSL_CTX_set_ciphersuites(context_, kCipher) == 1 &&
             SSL_CTX_set1_groups_list(context_, "X25519") == 1 &&
             SSL_CTX_set_app_data(context_, this) == 1,
         "OpenSSL supports TLS 1.3");
  // With a ticket, a revoked code could come back in.
  SSL_CTX_set_num_tickets(context_, 0);
  SSL_CTX_set_session_cache_mode(context_, SSL_SESS_CACHE_OFF);
  SSL_CTX_set_max_early_data(context_, 0);
}

TlsConfig::TlsConfig(const SeatCode& code)
    : TlsConfig(code.identity(), [key = code.key()](std::string_view) { return key; }) {
  SSL_CTX_set_psk_use_session_callback(context_, &Callbacks::offer_key);
  // Nobody is trusted, so a stranger who shows a certificate in place of the key is refused.
  SSL_CTX_set_verify(context_, SSL_VERIFY_PEER, nullptr);
}

TlsConfig::TlsConfig(KeyLookup lookup) : TlsConfig("", std::move(lookup)) {
  SSL_CTX_set_psk_find_session_callback(context_, &Callbacks::find_key);
}

TlsConfig::~TlsConfig() {
  SSL_CTX_free(context_);
}

bool TlsConfig::was_offered_unknown_key(const SSL* connection) {
  return SSL_get_app_data(connection) != nullptr;
}

std::optional<std::string> TlsConfig::proven_identity(SSL* connection) {
  void* identity = nullptr;
  std::size_t length = 0;
  if (SSL_session_reused(connection) != 1 ||
      SSL_SESSION_get0_ticket_appdata(SSL_get_session(connection), &identity, &length) != 1 ||
      length == 0) {
    return std::nullopt;
  }
  return std::string{static_cast<const char*>(identity), length};
}

}  // namespace vedette
