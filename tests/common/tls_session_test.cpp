#include "common/net/tls_session.h"

#include <optional>
#include <string>

#include "tests/support/testing.h"

namespace vedette::test {
namespace {

struct TlsSessions : testing::Test {
  /// Passes the output on a byte at a time.
  static TlsSession::Received carry(const std::string& bytes, TlsSession& to) {
    TlsSession::Received all;
    for (std::size_t place = 0; place < bytes.size() && !all.disconnection; ++place) {
      const TlsSession::Received some = to.receive(bytes.substr(place, 1));
      all = {all.plain + some.plain, some.disconnection};
    }
    return all;
  }

  void shake_hands() {
    carry(client.take_output(), server);
    carry(server.take_output(), client);
    carry(client.take_output(), server);
  }

  SeatCode code = SeatCode::parse("00000-00000-00000-00000");
  std::string servers_key = code.key();
  TlsConfig client_tls{code};
  TlsConfig server_tls{
      [this](std::string_view /*identity*/) { return std::optional{servers_key}; }};
  TlsSession client{client_tls, TlsSession::Role::kClient};
  TlsSession server{server_tls, TlsSession::Role::kServer};
};

TEST_F(TlsSessions, CarryTextInPiecesOfAnySize) {
  shake_hands();
  ASSERT_EQ(server.identity(), code.identity());
  const std::string text(40'000, 'x');
  ASSERT_TRUE(client.send(text) && server.send(text) && server.send("!"));
  const std::string sent = client.take_output();
  EXPECT_THAT(sent, Not(HasSubstr("xxxxxxxx")));
  EXPECT_EQ(carry(sent, server).plain, text);
  EXPECT_EQ(client.receive(server.take_output()).plain, text + "!");
}

TEST_F(TlsSessions, CloseOnAChangedByteAndKeepWhatCameBefore) {
  shake_hands();
  ASSERT_TRUE(client.send("sound") && client.send("changed"));
  std::string bytes = client.take_output();
  ++bytes.back();
  const TlsSession::Received received = server.receive(bytes);
  EXPECT_EQ(received.plain, "sound");
  EXPECT_EQ(received.disconnection.value().cause, Disconnection::Cause::kLost);
}

TEST_F(TlsSessions, TellAClientThatItsKeyIsRefused) {
  ++servers_key.back();
  EXPECT_TRUE(carry(client.take_output(), server).disconnection);
  EXPECT_EQ(carry(server.take_output(), client).disconnection.value().cause,
            Disconnection::Cause::kKeyRefused);
  EXPECT_FALSE(server.identity() || client.identity());
}

}  // namespace
}  // namespace vedette::test
