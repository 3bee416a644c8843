// A whole campaign by written orders, with real processes.

#include <thread>

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

#include "tests/support/process.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// Sends every formation, boldly, to one of the towns that the side lacks.
void write_orders(Process& red) {
  const Json view = red("view");
  Strings lacked;
  for (const auto& [area, owner] : view["towns"].items()) {
    if (owner != "red") {
      lacked.push_back(area);
    }
  }
  for (std::size_t place = 0; place < view["formations"].size() && !lacked.empty(); ++place) {
    const std::string name = view["formations"][place]["name"].dump();
    red(fmt::format("march {0} {1}; stance {0} bold", name, lacked.at(place % lacked.size())));
  }
}

TEST(WrittenOrders, PlayAWholeCampaignThroughAMissedDeadlineAndAKillInMidRun) {
  Club club;
  club.found({"frontier", "--pace", "orders"});
  club.serve();
  const auto red = club.join("red");
  const auto umpire = club.join("umpire");
  (*umpire)("rule max_packs 6; start; rule deadline 1s");

  // Nobody seals.
  while ((*red)("view")["runs"] == 0) {
    std::this_thread::sleep_for(std::chrono::milliseconds{100});
  }
  EXPECT_THAT(red->ask("log").dump(), HasSubstr("The deadline has passed."));
  const int runs = (*umpire)("rule deadline none; rule cards_per_run 150")["runs"];
  const int card = (*red)("view")["card"]["number"];

  // The disk takes one slice of the run and no more, so that the kill is sure to be in its middle.
  const auto alter = [&club](const std::string& sql) {
    SQLite::Database{club.database().string(), SQLite::OPEN_READWRITE, 10'000}.exec(sql);
  };
  alter("CREATE TRIGGER full BEFORE INSERT ON records WHEN (SELECT max(id) FROM records) > " +
        SQLite::Database{club.database().string()}
            .execAndGet("SELECT max(id) FROM records")
            .getString() +
        " BEGIN SELECT RAISE(FAIL, 'full'); END");
  umpire->write("run\n");
  while (club.run({"vedette-server", "list"}).out.find(" to act") == std::string::npos) {
    std::this_thread::sleep_for(std::chrono::milliseconds{100});
  }
  club.kill_server();
  alter("DROP TRIGGER full");
  club.serve();
  Json view = (*red)("wait");
  EXPECT_EQ(view["runs"], runs + 1);
  EXPECT_EQ(view["card"]["number"], card + 150);

  (*club.join("umpire"))("rule cards_per_run 12");
  Strings bot = club.join_command("black");
  bot.emplace_back("--bot");
  const auto black = club.start(bot);
  for (view = (*red)("wait"); view["phase"] != "finished"; view = (*red)("seal; wait")) {
    write_orders(*red);
  }
  EXPECT_GT(view["runs"], runs + 1);
  EXPECT_EQ(black->finish().status, 0);
  club.stop_server();
  EXPECT_EQ(club.run({"vedette-server", "verify"}).status, 0);
}

}  // namespace
}  // namespace vedette::test
