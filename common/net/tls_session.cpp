#include "common/net/tls_session.h"

#include <array>

#include <openssl/err.h>
#include <openssl/ssl.h>

#include "common/base/failure.h"
#include "common/base/limits.h"

namespace vedette {

/// OpenSSL reads and writes through these in place of a socket.
struct TlsSession::Callbacks {
  static TlsSession& session_of(BIO* pipe) { return *static_cast<TlsSession*>(BIO_get_data(pipe)); }

  static int read(BIO* pipe, char* buffer, std::size_t room, std::size_t* count) {
    std::string_view& input = session_of(pipe).input_;
    *count = input.copy(buffer, room);
    input.remove_prefix(*count);
    BIO_clear_retry_flags(pipe);
    if (*count == 0) {
      BIO_set_retry_read(pipe);
    }
    return *count > 0 ? 1 : 0;
  }

  static int write(BIO* pipe, const char* bytes, std::size_t size, std::size_t* count) {
    session_of(pipe).output_.append(bytes, size);
    *count = size;
    return 1;
  }

  static long control(BIO* /*pipe*/, int command, long /*number*/, void* /*pointer*/) {
    return command == BIO_CTRL_FLUSH ? 1 : 0;
  }

  static const BIO_METHOD* method() {
    static const BIO_METHOD* const shared = [] {
      BIO_METHOD* made = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "vedette");
      ensure(made != nullptr && BIO_meth_set_read_ex(made, &read) == 1 &&
                 BIO_meth_set_write_ex(made, &write) == 1 && BIO_meth_set_ctrl(made, &control) == 1,
             "OpenSSL takes a new kind of pipe");
      return made;
    }();
    return shared;
  }
};

TlsSession::TlsSession(const TlsConfig& tls, Role role)
    : connection_(SSL_new(tls.context()), &SSL_free) {
  BIO* pipe = connection_ == nullptr ? nullptr : BIO_new(Callbacks::method());
  ensure(pipe != nullptr, "OpenSSL makes a connection");
  BIO_set_data(pipe, this);
  SSL_set_bio(connection_.get(), pipe, pipe);
  SSL_set_mode(connection_.get(), SSL_MODE_RELEASE_BUFFERS);
  SSL_set_read_ahead(connection_.get(), 1);
  if (role == Role::kServer) {
    SSL_set_accept_state(connection_.get());
  } else {
    SSL_set_connect_state(connection_.get());
    receive({});
  }
}

TlsSession::~TlsSession() = default;

TlsSession::Received TlsSession::receive(std::string_view bytes) {
  SSL* connection = connection_.get();
  input_ = bytes;
  Received received;
  std::array<char, limits::kKibibyte> piece{};
  int error = SSL_ERROR_NONE;
  ERR_clear_error();
  do {
    std::size_t count = 0;
    error = SSL_get_error(connection, SSL_read_ex(connection, piece.data(), piece.size(), &count));
    received.plain.append(piece.data(), count);
  } while (error == SSL_ERROR_NONE && (!input_.empty() || SSL_has_pending(connection) == 1));
  input_ = {};

  if (!identity_ && SSL_is_init_finished(connection) == 1) {
    identity_ = TlsConfig::proven_identity(connection);
    if (!identity_) {
      return {{}, Disconnection{Disconnection::Cause::kOtherProgram, "it used no key"}};
    }
  }
  if (error != SSL_ERROR_NONE && error != SSL_ERROR_WANT_READ) {
    received.disconnection = disconnection_for(error);
  }
  return received;
}

bool TlsSession::send(std::string_view plain) {
  std::size_t count = 0;
  return plain.empty() || SSL_write_ex(connection_.get(), plain.data(), plain.size(), &count) == 1;
}

Disconnection TlsSession::disconnection_for(int error) const {
  using Cause = Disconnection::Cause;
  if (error == SSL_ERROR_ZERO_RETURN) {
    return {Cause::kLost, "it closed the connection"};
  }
  const unsigned long fault = ERR_get_error();
  const char* reason = ERR_reason_error_string(fault);
  const bool was_sent_alert = ERR_GET_REASON(fault) >= SSL_AD_REASON_OFFSET;
  const Cause in_handshake =
      (SSL_is_server(connection_.get()) == 1 ? TlsConfig::was_offered_unknown_key(connection_.get())
                                             : was_sent_alert)
          ? Cause::kKeyRefused
          : Cause::kOtherProgram;
  return {identity_ ? Cause::kLost : in_handshake, reason == nullptr ? "TLS failed" : reason};
}

}  // namespace vedette
