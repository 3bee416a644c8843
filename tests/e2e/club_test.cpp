// Finding the server on loopback, the turn program, and stopping.
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include <gmock/gmock.h>

#include "common/net/discovery.h"
#include "server/net/on_turn_hook.h"
#include "tests/support/served_scenarios.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

TEST(Discovery, TheReplyIsShorterThanTheQueryAndProvesTheKeyWithoutHoldingIt) {
  const SeatCode code = SeatCode::generate(random_bytes);
  const DiscoveryQuery query = make_query(code);
  const std::string reply =
      reply_datagram(parse_query(query_datagram(query)).value(), code.key(), 40'000);
  EXPECT_LE(reply.size(), query_datagram(query).size());
  EXPECT_THAT(query_datagram(query) + reply, Not(HasSubstr(code.key().substr(0, 4))));
  EXPECT_EQ(parse_reply(reply, query, code.key()), 40'000);
  EXPECT_EQ(parse_reply(reply, make_query(code), code.key()), std::nullopt);
  EXPECT_EQ(parse_reply(reply_datagram(query, "another key", 40'000), query, code.key()),
            std::nullopt);
  EXPECT_FALSE(parse_query(query_datagram(query).substr(0, 55)));
  EXPECT_FALSE(parse_query(reply));
}

TEST(Discovery, ACodeIsEnoughAndASeatFollowsTheServerToANewPort) {
  Club club;
  club.found({"drill"});
  const auto serve = [&club] {
    std::unique_ptr<Process> server =
        club.start({"vedette-server", "serve", "--listen", find_address() + ":0"});
    server->read_until("--server " + find_address());
    return server;
  };
  std::unique_ptr<Process> server = serve();
  const auto red = club.start({"vedette", "join", club.code("red"), "--json"});
  (*red)("ready");
  server.reset();
  server = serve();
  EXPECT_EQ((*red)("view")["ready"], Json::array({"red"}));
  EXPECT_EQ(club.run({"vedette", "join", "--json"}, "view\n").status, 0);

  server.reset();
  const ProcessResult lost = club.run({"vedette", "join", "--json"});
  EXPECT_EQ(lost.status, 1);
  EXPECT_THAT(lost.error, AllOf(HasSubstr("is running on the host"), HasSubstr("firewall"),
                                HasSubstr("--server")));
}

TEST(OnTurnHook, GetsItsArgumentsWithNoShellAndNeverHoldsUpPlay) {
  Club club;
  const std::string name = "$(touch hacked) & co";
  found_and_serve(club, {.cards = "2H 2S 3H 3S 4H 4S 5H"}, {"--name", name});
  const std::string program = club.home().write(
      "notify", "#!/bin/sh\nprintf '%s|' \"$@\" >>told\n[ \"$4\" = 1 ] && exit 3\nexec sleep 50\n");
  EXPECT_THAT(
      club.run({"vedette-server", "serve", "--listen", "127.0.0.1:0", "--on-turn", program}).error,
      HasSubstr("Cannot run"));
  std::filesystem::permissions(program, std::filesystem::perms::owner_all);
  club.kill_server();
  club.serve({"--on-turn", program});
  const auto told = club.start({"tail", "-F", "told"});
  const auto umpire = club.join("umpire");
  (*umpire)("start; as red end");
  EXPECT_EQ(told->read_line('|'), name);
  EXPECT_EQ(
      (*umpire)(
          "as black end; as red end; as black end; as red end; as black end")["card"]["number"],
      7);
  club.stop_server();
  EXPECT_FALSE(std::filesystem::exists(club.home().path() / "hacked"));
}

TEST(OnTurnHook, AScriptWithNoFirstLineRunsAndOneThatNeverCouldIsRefusedAtTheStart) {
  Club club;
  club.found({"drill"});
  const auto script = [&club](const std::string& text) {
    std::string file = club.home().write("notify", text);
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    return file;
  };
  for (const auto& [text, cause] : {std::pair{"#!/bin/sh\r\necho\r\n", "saved for Windows"},
                                    {"#!/no/such/shell\n", "/no/such/shell"}}) {
    EXPECT_THAT(
        club.run({"vedette-server", "serve", "--listen", "127.0.0.1:0", "--on-turn", script(text)})
            .error,
        HasSubstr(cause));
  }
  club.serve({"--on-turn", script("echo \"$1 $3\" >>told\n")});
  const auto told = club.start({"tail", "-F", "told"});
  (*club.join("umpire"))("start");
  EXPECT_EQ(told->read_line(), "Drill cards");
}

TEST(Init, WritesAScenarioThatPlaysAndReplacesNothing) {
  const Club club;
  EXPECT_EQ(club.run({"vedette-server", "init", "ours.toml", "--from", "county"}).status, 0);
  EXPECT_THAT(club.run({"vedette-server", "init", "ours.toml"}).error, HasSubstr("File exists"));
  EXPECT_THAT(club.run({"vedette-server", "init", "x.toml", "--from", "europa"}).error,
              HasSubstr("Did you mean \"europe\""));
  EXPECT_THAT(club.run({"vedette-server", "new", "ours.toml"}).out, HasSubstr("Havengore"));
}

}  // namespace

}  // namespace vedette::test
