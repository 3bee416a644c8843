// What a shared machine keeps of a seat, and how a server is reached.
#include <filesystem>

#include <gmock/gmock.h>

#include "client/link/connect.h"
#include "common/net/address.h"
#include "tests/support/served_scenarios.h"
#include "tests/support/testing.h"
#include "tests/support/tmux.h"

namespace vedette::test {
namespace {

int files_kept(const Club& club) {
  int count = 0;
  std::error_code missing;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{
           club.home().path() / ".local/state", missing}) {
    count += entry.is_regular_file() ? 1 : 0;
  }
  return count;
}

TEST(SharedMachine, ASeatCanBeForgottenWithAllThatItSaw) {
  Club club;
  found_and_serve(club, {});
  for (const char* seat : {"red", "black", "umpire"}) {
    club.join(seat)->ask("ready");
  }
  EXPECT_THAT(club.run({"vedette", "forget", club.code("red")}).out,
              HasSubstr("Forgot Test, as red"));
  EXPECT_THAT(club.run({"vedette", "forget", club.code("red")}).error, HasSubstr("not remembered"));
  EXPECT_THAT(club.run({"vedette", "join", "--server", club.address(), "--json"}, "view\n").out,
              HasSubstr(R"("side":"black")"));
  EXPECT_EQ(club.run({"vedette", "forget", "--all"}).status, 0);
  EXPECT_EQ(files_kept(club), 0);
}

TEST(SharedMachine, NothingIsKeptOfASeatThatIsNotToBeRemembered) {
  Club club;
  found_and_serve(club, {});
  for (const char* seat : {"red", "umpire"}) {
    Strings command = club.join_command(seat);
    append(command, Strings{"--no-remember", "--json"});
    EXPECT_EQ(club.run(command, "ready\nstart\n").status, 0);
  }
  EXPECT_EQ(files_kept(club), 0);
}

TEST(SharedMachine, TheStartScreenForgetsASeatAndJoinsWithoutRemembering) {
  Club club;
  found_and_serve(club, {});
  (*club.join("black"))("view");
  const Tmux tmux{club};
  tmux.enter("vedette; echo left $?");
  tmux.await("Resume Test");
  tmux.press("DC");
  tmux.await("Press Delete again");
  tmux.press("DC");
  tmux.paste(club.code("red") + "\n");
  tmux.press("Up Right");
  tmux.await("No: others use this machine");
  tmux.press("Down Down");
  tmux.enter(club.address());
  tmux.await("Look over your army");
  tmux.press("q");
  tmux.await("left 0");
  EXPECT_EQ(files_kept(club), 0);
}

TEST(Dialling, ASilentAddressDoesNotHideOneThatAnswers) {
  using asio::ip::tcp;
  Club club;
  found_and_serve(club, {});
  asio::io_context io;
  const auto loopback = asio::ip::address_v4::loopback();
  const tcp::acceptor silent{io, {loopback, 0}};
  const TlsConfig tls{SeatCode::parse(club.code("red"))};
  std::string outcome;
  client::connect_to_first(
      io, {silent.local_endpoint(), {loopback, parse_address(club.address()).port}}, tls,
      [](const std::shared_ptr<Channel>& /*channel*/) {},
      {.opened = [&](const std::string& /*identity*/) { outcome = "opened"; },
       .received = [](std::string_view /*frame*/) {},
       .overflowed = [](std::string_view /*cause*/) {},
       .closed =
           [&](const Disconnection& disconnection) {
             outcome = "closed: " + disconnection.detail;
           }});
  while (outcome.empty() && io.run_one() > 0) {
  }
  EXPECT_EQ(outcome, "opened");
}

}  // namespace
}  // namespace vedette::test
