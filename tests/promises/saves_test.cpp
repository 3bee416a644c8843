// Durable: no save is lost in silence, whatever has happened to the folder.
#include <csignal>
#include <filesystem>
#include <thread>

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

#include "common/platform/files.h"
#include "tests/support/served_scenarios.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

namespace fs = std::filesystem;

/// Two campaigns, each with automatic backups, and an export of the first in "first.db".
void play_two_campaigns(Club& club) {
  club.serve();
  for (const std::string name : {"First", "Second"}) {
    club.found({"drill", "--name", name});
    (*club.join("umpire"))("start; say news of " + name);
  }
  ASSERT_EQ(club.run({"vedette-server", "export", "first.db", "First"}).status, 0);
  club.stop_server();
}

std::string history_in(const Club& club, const std::string& campaign) {
  return club.run({"vedette-server", "history", campaign}).out;
}

TEST(Saves, AnEmptiedOrMissingFileIsRefusedAndItsLogIsLeftAlone) {
  Club club;
  play_two_campaigns(club);
  const fs::path log = club.database().string() + "-wal";
  write_private_file(log, "what is left of the last orders");
  for (const bool exists : {true, false}) {
    if (exists) {
      fs::resize_file(club.database(), 0);
    } else {
      fs::remove(club.database());
    }
    for (const Strings& command :
         {Strings{"vedette-server", "serve", "--listen", "127.0.0.1:0"},
          Strings{"vedette-server", "new", "drill"}, Strings{"vedette-server", "verify"},
          Strings{"vedette-server", "list"}, Strings{"vedette-server", "backup", "x.db"}}) {
      const ProcessResult refused = club.run(command);
      EXPECT_EQ(refused.status, 1) << command[1];
      EXPECT_THAT(refused.error, AllOf(HasSubstr("is damaged"), HasSubstr("vedette-server recover"),
                                       HasSubstr("/first-"), HasSubstr("/second-")))
          << command[1];
    }
    EXPECT_EQ(fs::exists(club.database()), exists);
    EXPECT_EQ(read_file(log), "what is left of the last orders");
  }
}

TEST(Saves, OneCommandRecoversAWholeFolder) {
  Club club;
  play_two_campaigns(club);
  EXPECT_THAT(club.run({"vedette-server", "recover"}).out, HasSubstr("nothing has changed"));
  fs::resize_file(club.database(), 0);
  const ProcessResult recovered = club.run({"vedette-server", "recover"});
  EXPECT_EQ(recovered.status, 0);
  EXPECT_THAT(recovered.out, AllOf(HasSubstr("Recovered: First"), HasSubstr("Recovered: Second")));
  EXPECT_THAT(history_in(club, "First"), HasSubstr("news of First"));
  club.serve();
  EXPECT_THAT(club.join("red")->ask("log").dump(),
              AllOf(HasSubstr("news of Second"), HasSubstr("from a backup")));
}

TEST(Saves, RestoringOneCampaignOverADamagedFileBringsTheOthersBackOrNamesThem) {
  Club club;
  play_two_campaigns(club);
  const auto restore_over_junk = [&club] {
    write_private_file(club.database(), repeat("junk", 2000));
    return club.run({"vedette-server", "restore", "first.db"});
  };
  const ProcessResult mended = restore_over_junk();
  EXPECT_EQ(mended.status, 0);
  EXPECT_THAT(mended.out, AllOf(HasSubstr("Restored:  First"), HasSubstr("Recovered: Second")));
  EXPECT_THAT(history_in(club, "Second"), HasSubstr("news of Second"));

  for (const auto& entry : fs::recursive_directory_iterator{club.data() / "backups"}) {
    if (entry.is_regular_file()) {
      fs::resize_file(entry, 10);
    }
  }
  const ProcessResult partly = restore_over_junk();
  EXPECT_EQ(partly.status, 1);
  EXPECT_THAT(partly.error, testing::ContainsRegex("second-.* could not be brought back"));
  EXPECT_THAT(history_in(club, "First"), HasSubstr("news of First"));
}

TEST(Saves, AFileThatCannotBeOpenedIsNotTakenForDamaged) {
  Club club;
  play_two_campaigns(club);
  const std::string before = read_file(club.database());
  {
    SQLite::Database other{club.database().string(), SQLite::OPEN_READWRITE};
    other.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
    EXPECT_THAT(club.run({"vedette-server", "restore", "first.db"}).error,
                HasSubstr("another program has locked it"));
  }
  fs::permissions(club.database(), fs::perms::none);
  const ProcessResult refused =
      club.run(without_privilege({"vedette-server", "restore", "first.db"}));
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.error, AllOf(HasSubstr("Cannot read"), HasSubstr("Permission denied")));
  fs::permissions(club.database(), fs::perms::owner_all);
  EXPECT_TRUE(read_file(club.database()) == before);
  EXPECT_FALSE(fs::exists(club.data() / "replaced-1"));
}

TEST(Saves, AReadOnlyDatabaseIsServedWithAWarning) {
  Club club;
  club.found({"drill"});
  fs::permissions(club.database(), fs::perms::owner_read);
  const auto server =
      club.start(without_privilege({"vedette-server", "serve", "--listen", "127.0.0.1:0"}));
  server->read_until("Serving");
  server->signal(SIGTERM);
  EXPECT_THAT(server->finish().error, HasSubstr("vedette.db is read-only"));
}

TEST(Saves, TheFileAloneIsWholeOnceTheTerminalIsClosedOrPlayIsQuiet) {
  Club club;
  const auto said_in_copy = [&club](const std::string& words) {
    const Club other;
    fs::create_directories(other.data());
    fs::copy(club.database(), other.database());
    return history_in(other, "Drill").find(words) != std::string::npos;
  };
  club.found({"drill"});
  club.serve();
  (*club.join("red"))("say before a lull");
  for (int tries = 0; !said_in_copy("before a lull"); ++tries) {
    ASSERT_LT(tries, 600);
    std::this_thread::sleep_for(std::chrono::milliseconds{100});
  }
  (*club.join("red"))("say last words");
  club.server().signal(SIGHUP);
  EXPECT_EQ(club.server().finish().status, 0);
  EXPECT_TRUE(said_in_copy("last words"));
}

TEST(Saves, UnderNohupTheServerOutlivesItsTerminal) {
  Club club;
  club.found({"drill"});
  const auto server = club.start({"nohup", "vedette-server", "serve", "--listen", "127.0.0.1:0"});
  const std::string address = split(server->read_line(), ' ').back();
  server->signal(SIGHUP);
  EXPECT_THAT(
      club.run({"vedette", "join", club.code("red"), "--server", address, "--json"}, "ready\n").out,
      HasSubstr(R"("ok":true)"));
}

TEST(Serve, BacksUpThePlayThatAKillLeftWithNoBackup) {
  Club club;
  club.found({"drill"});
  club.serve();
  club.stop_server();
  club.serve();
  (*club.join("red"))("say This must not be lost.");
  club.kill_server();
  club.serve();
  club.stop_server();
  write_private_file(club.database(), "Not a database any more.");
  EXPECT_EQ(club.run({"vedette-server", "recover"}).status, 0);
  EXPECT_THAT(club.run({"vedette-server", "history", "--code", club.code("red")}).out,
              HasSubstr("This must not be lost."));
}

TEST(Serve, SaysWhatItServesNotesARefusedCodeAndDoesWithoutItsControlFile) {
  Club club;
  Club stranger;
  stranger.found({"drill"});
  club.found({"drill", "--name", "Ours"});
  // As on a disk that is full, it cannot be written.
  fs::create_directories(club.data() / "control/taken");
  club.serve();
  EXPECT_THAT(club.server().read_until("Serving"),
              HasSubstr(fmt::format(R"(Serving "Ours" from {}.)", club.data().string())));
  (*club.join("red"))("ready");
  EXPECT_EQ(club.run({"vedette", "join", stranger.code("red"), "--server", club.address()}).status,
            1);
  EXPECT_THAT(club.stop_server().error,
              AllOf(HasSubstr("stop the server for"), HasSubstr("Refused a code from 127.0.0.1")));
}

TEST(OlderCopy, EveryoneIsToldOnceAndTheCardsAreDrawnAfresh) {
  const auto end_cards = [](World& world) {
    std::vector<int> cards;
    while (cards.size() < 10) {
      world.side(side_of(world.red().table().card()))("end");
      cards.push_back(world.red().table().card());
    }
    return cards;
  };
  for (const bool is_first_release : {false, true}) {
    World world{{.rules = "jokers = 0"}};
    const std::size_t copied = world.storage().stored().size();
    const std::vector<int> first = end_cards(world);
    world.put_back(copied);
    Peer& newcomer = world.take_seat(world.black().code());
    EXPECT_THAT(newcomer.news(), Not(HasSubstr("older copy")));
    if (is_first_release) {
      world.red().connect_for_whole_views();
    } else {
      world.red().connect();
    }
    world.black().connect();
    world.umpire().connect();
    EXPECT_THAT(newcomer.news(), HasSubstr("must be an older copy"));
    EXPECT_THAT(world.server_log(), ElementsAre(HasSubstr("has seen more than this folder holds")));
    EXPECT_EQ(world.red().card(), 1);
    EXPECT_NE(end_cards(world), first);
  }
}

TEST(OlderCopy, IsNoticedByAClientThatHasBeenClosedSinceAndThoughOthersHavePlayedOn) {
  Club club;
  club.found({"drill"});
  const fs::path copy = club.home().path() / "copy";
  fs::copy(club.data(), copy, fs::copy_options::recursive);
  club.serve();
  (*club.join("red"))("say lost");
  club.stop_server();
  fs::remove_all(club.data());
  fs::rename(copy, club.data());
  // A report is known by its number and its second.
  std::this_thread::sleep_for(std::chrono::seconds{1});
  club.serve();
  const auto black = club.join("black");
  (*black)("say one; say two");
  (*club.join("red"))("view");
  EXPECT_THAT(black->ask("log").dump(), HasSubstr("must be an older copy"));
}

}  // namespace
}  // namespace vedette::test
