// What crosses the wire, and who may be at the other end.
#include "common/net/tls.h"

#include <csignal>
#include <string>

#include <arpa/inet.h>
#include <openssl/ssl.h>
#include <openssl/x509.h>

#include "client/link/seat_session.h"
#include "common/net/framing.h"
#include "common/platform/files.h"
#include "tests/support/buffers.h"
#include "tests/support/process.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/served_scenarios.h"
#include "tests/support/sockets.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

std::string read_to_end(SSL* connection) {
  std::string bytes;
  for (char byte = 0; SSL_read(connection, &byte, 1) == 1;) {
    bytes += byte;
  }
  return bytes;
}

/// What `vedette join` says to a server that the test plays, on one connection.
ProcessResult join_impostor(SSL_CTX* context, const std::string& frame) {
  const Descriptor listener{::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  sockaddr_in address = loopback(0);
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  ensure(::bind(listener.get(), generic, size) == 0 && ::listen(listener.get(), 1) == 0 &&
             ::getsockname(listener.get(), generic, &size) == 0,
         "the impostor listens");
  const Club club;
  const auto client = club.start({"vedette", "join", "00000-00000-00000-00000", "--server",
                                  fmt::format("127.0.0.1:{}", ntohs(address.sin_port))});
  const Descriptor socket{::accept4(listener.get(), nullptr, nullptr, SOCK_CLOEXEC)};
  const TlsConnection connection = secure(socket, context);
  if (SSL_accept(connection.get()) == 1) {
    std::string stream;
    stream += framed(frame);
    SSL_write(connection.get(), stream.data(), static_cast<int>(stream.size()));
  }
  return client->finish();
}

TEST(Tls, AClientRefusesAServerThatShowsACertificateInsteadOfTheKey) {
  const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key{
      EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"), &EVP_PKEY_free};
  const std::unique_ptr<X509, decltype(&X509_free)> certificate{X509_new(), &X509_free};
  X509_gmtime_adj(X509_getm_notBefore(certificate.get()), 0);
  X509_gmtime_adj(X509_getm_notAfter(certificate.get()), 3600);
  X509_set_pubkey(certificate.get(), key.get());
  X509_sign(certificate.get(), key.get(), nullptr);
  const TlsContext context{SSL_CTX_new(TLS_server_method()), &SSL_CTX_free};
  ASSERT_EQ(SSL_CTX_use_cert_and_key(context.get(), certificate.get(), key.get(), nullptr, 1), 1);
  const ProcessResult client = join_impostor(context.get(), "");
  EXPECT_EQ(client.status, 1);
  EXPECT_THAT(client.error, AllOf(HasSubstr("is not this campaign's Vedette server"),
                                  HasSubstr("certificate verify failed")));
}

TEST(Tls, AClientShowsAProtocolMismatchAndStops) {
  const TlsConfig tls{[](std::string_view /*identity*/) {
    return SeatCode::parse("00000-00000-00000-00000").key();
  }};
  wire::ServerFrame frame;
  frame.mutable_farewell()->set_cause(wire::Farewell::PROTOCOL_MISMATCH);
  frame.mutable_farewell()->set_message("Update \x1b[31mVedette.");
  const ProcessResult client = join_impostor(tls.context(), frame.SerializeAsString());
  EXPECT_EQ(client.status, 1);
  EXPECT_EQ(client.error, "vedette: Update \uFFFD[31mVedette.\n");
}

TEST(Tls, TheServerSpeaksOnlyVersion13WithAKey) {
  Club club;
  found_and_serve(club, {});
  const Descriptor junk = dial(club);
  write_all(junk.get(), "GET / HTTP/1.0\r\n\r\n");
  const Descriptor keyless = dial(club);
  const TlsContext plain{SSL_CTX_new(TLS_client_method()), &SSL_CTX_free};
  EXPECT_NE(SSL_connect(secure(keyless, plain.get()).get()), 1);

  const TlsConfig tls{SeatCode::parse(club.code("red"))};
  const Descriptor socket = dial(club);
  const TlsConnection connection = secure(socket, tls.context());
  ASSERT_EQ(SSL_connect(connection.get()), 1);
  EXPECT_EQ(SSL_version(connection.get()), TLS1_3_VERSION);
  SSL_write(connection.get(), "\x7f\xff\xff\xff", 4);
  EXPECT_THAT(read_to_end(connection.get()), HasSubstr("over the limit of 64 KiB"));
  EXPECT_EQ((*club.join("red"))("ready")["side"], "red");
}

TEST(Tls, AConnectionPastTheLimitIsToldTheLimit) {
  Club club;
  club.found({"drill"});
  const auto server =
      club.start({"vedette-server", "serve", "--listen", "127.0.0.1:0", "--max-connections", "1"});
  const Address address = parse_address(split(server->read_line(), ' ').back());
  const client::SeatSession first{address, SeatCode::parse(club.code("red"))};
  EXPECT_EQ(failure_of([&] {
              client::SeatSession{address, SeatCode::parse(club.code("black"))};
            }),
            "The server has reached its limit of 1 connection.");
}

}  // namespace
}  // namespace vedette::test
