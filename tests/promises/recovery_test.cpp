// Durable: backups, restoring, moving a campaign, and damaged files, with real processes.
#include <algorithm>
#include <chrono>
#include <filesystem>
#include <string>
#include <utility>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/platform/files.h"
#include "server/store/backup_folder.h"
#include "server/store/notice_queue.h"
#include "tests/support/served_scenarios.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

namespace fs = std::filesystem;

/// Ends that many cards, whoever's they are, and gives their names.
Strings end_cards(Process& umpire, int count) {
  Strings cards;
  for (Json view = umpire("view"); std::ssize(cards) < count;
       cards.push_back(view["card"]["name"])) {
    view = umpire(fmt::format("as {} end", view["card"]["side"].get<std::string>()));
  }
  return cards;
}

Strings backups_of(const Club& club) {
  Strings files;
  std::error_code ignored;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator{club.data() / "backups", ignored}) {
    if (entry.path().extension() == ".db") {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

TEST(Restore, KeepsTheNoticesThatHaveYetToBePosted) {
  Club club;
  club.found({"drill"});
  ASSERT_EQ(club.run({"vedette-server", "backup", "then.db"}).status, 0);
  const store::DataFolder folder{club.data()};
  for (const char* campaign : {"Drill", "Another"}) {
    host::PendingRecord write{{}, {}};
    write.notices = {{campaign, "A battle is due."}};
    store::queue_notices(*store::open_to_write(folder.database()), write);
  }
  ASSERT_EQ(club.run({"vedette-server", "restore", "then.db"}).status, 0);
  store::NoticeQueue queue{folder, nullptr};
  Strings waiting;
  for (; const std::optional<host::QueuedNotice> notice = queue.oldest(); queue.remove()) {
    waiting.push_back(notice->campaign + ": " + notice->text);
  }
  EXPECT_THAT(waiting, ElementsAre("Drill: A battle is due.", "Another: A battle is due."));
}

TEST(Restore, TellsEverySeatDrawsAfreshKeepsCodesCutOffAndCanBeUndone) {
  Club club;
  club.found({"frontier"});
  club.serve();
  const auto umpire = club.join("umpire");
  const auto red = club.join("red");
  const int card = (*umpire)("start")["card"]["number"];
  ASSERT_EQ(club.run({"vedette-server", "backup", "then.db"}).status, 0);
  const Strings first = end_cards(*umpire, 10);
  const std::string old_code =
      std::exchange(club.code("black"), umpire->ask("seat reissue black")["meta"]["code"]);
  (*red)("say lost words");

  ASSERT_EQ(club.run({"vedette-server", "new", "drill"}).status, 0);
  EXPECT_THAT(club.run({"vedette-server", "restore", "then.db"}).error,
              HasSubstr("Stop the server first"));

  club.stop_server();
  EXPECT_THAT(club.run({"vedette-server", "restore", "then.db"}).out,
              AllOf(HasSubstr("Unchanged: Drill"), HasSubstr("Restored:  Frontier"),
                    HasSubstr("replaced-1/vedette.db")));
  club.serve();
  const Json news = red->ask("log");
  EXPECT_THAT(news["reports"][0]["text"].get<std::string>(),
              HasSubstr(fmt::format("from a backup, as it stood at card {}.", card)));
  EXPECT_THAT(news["log"].dump(), Not(HasSubstr("lost words")));
  EXPECT_THAT(club.run({"vedette", "join", old_code, "--server", club.address()}).error,
              HasSubstr("revoked"));
  (*club.join("black"))("say still here");
  EXPECT_NE(end_cards(*umpire, 10), first);

  (*umpire)("finish");
  const ProcessResult audit =
      club.run({"vedette", "audit", club.code("red"), "--server", club.address()});
  EXPECT_THAT(audit.out, AllOf(HasSubstr("Restores and imports: 1."),
                               HasSubstr("The audit is passed."), Not(HasSubstr("Not checked"))));
  club.stop_server();
  EXPECT_EQ(club.run({"vedette", "audit", club.code("red")}).out, audit.out);
  ASSERT_EQ(club.run({"vedette-server", "restore", club.data() / "replaced-1/vedette.db",
                      "--campaign", "frontier"})
                .status,
            0);
  EXPECT_THAT(club.run({"vedette-server", "history", "Frontier"}).out, HasSubstr("lost words"));
  EXPECT_EQ(club.run({"vedette-server", "verify"}).status, 0);
}

TEST(Restore, NoOrderFromTheLostPlayFitsTheNewPosition) {
  World world{{.cards = "KH"}};
  const std::size_t backup = world.storage().stored().size();
  world.red()("move Van C2");
  const wire::Request stale = world.red().request_for("move Van C1");
  world.restore_to(backup);
  for (const char* order : {"say back", "move Van B1", "move Van B2"}) {
    world.red()(order);
    EXPECT_EQ(world.red().send(stale)->refusal().code(), Refusal::LATE);
  }
}

TEST(Damage, IsReportedAndLeftUntouchedAndAnAutomaticBackupMendsIt) {
  Club club;
  found_and_serve(
      club, {.black = "Foe C2 4", .cards = "2H 3H", .dice = "4", .rules = "battles = 'table'"});
  const auto umpire = club.join("umpire");
  const auto await_backup = [&](std::string_view ending) {
    for (Strings made; made.empty() || !made.back().ends_with(ending); made = backups_of(club)) {
      (*umpire)("status");
    }
  };
  (*umpire)("start");
  // Made any later, the backup of the start could be taken for that of the halt.
  await_backup("card-0001.db");
  (*umpire)("as red move Van C2; as red attack Van C2");
  await_backup("card-0002.db");
  fs::copy(backups_of(club).back(), club.home().path() / "halt.db");
  (*umpire)("seat revoke black");
  club.stop_server();

  const fs::path file = club.database();
  for (const std::size_t offset : {8192U, 0U}) {
    std::string bytes = read_file(file);
    write_private_file(file, bytes.replace(offset, 100, 100, '\xff'));
    for (const Strings& command :
         {Strings{"vedette-server", "serve", "--listen", "127.0.0.1:0"},
          Strings{"vedette-server", "new", "drill"}, Strings{"vedette-server", "verify"}}) {
      EXPECT_THAT(club.run(command).error, HasSubstr("is damaged"));
    }
    EXPECT_TRUE(read_file(file) == bytes);
  }
  const std::string damaged = read_file(file);
  EXPECT_EQ(club.run({"vedette-server", "restore", file}).status, 1);
  EXPECT_THAT(club.run({"vedette-server", "restore", "halt.db"}).out,
              HasSubstr("card 2, waiting for 1 battle"));
  EXPECT_TRUE(read_file(club.data() / "replaced-1/vedette.db") == damaged);
  club.serve();
  EXPECT_THAT(club.run(club.join_command("black")).error, HasSubstr("revoked"));
}

TEST(Damage, ToOneCampaignDoesNotStopAnother) {
  Club club;
  club.found({"drill", "--name", "Unlucky"});
  const std::string unlucky = club.code("red");
  club.found({"drill"});
  SQLite::Database{club.database().string(), SQLite::OPEN_READWRITE}.exec(
      "UPDATE records SET body = replace(body, 'Van', 'Vin') WHERE campaign = 1");
  club.serve();
  EXPECT_THAT(club.run({"vedette", "join", unlucky, "--server", club.address()}).error,
              HasSubstr("fault with this campaign"));
  (*club.join("red"))("ready");
  const ProcessResult verified = club.run({"vedette-server", "verify"});
  EXPECT_EQ(verified.status, 1);
  EXPECT_THAT(verified.out + verified.error,
              AllOf(HasSubstr("Drill: sound"), HasSubstr("Record 1 is damaged")));
}

TEST(Backups, KeepTheLatestAndTheLastOfEachEarlierDay) {
  Club club;
  club.found({"drill"});
  const store::DataFolder folder{club.data()};
  store::Database database{folder, store::Database::Access::kRead};
  for (int half_days = 0; half_days < 50; ++half_days) {
    store::store_backup(folder, database, host::CampaignId{1},
                        Time{std::chrono::hours{12 * half_days}});
  }
  const Strings kept = backups_of(club);
  ASSERT_EQ(kept.size(), 24U);
  EXPECT_THAT(kept.front(), HasSubstr("1970-01-08T120000Z"));
  EXPECT_THAT(kept.at(12), HasSubstr("1970-01-20T000000Z"));
}

TEST(Export, MovesOneCampaignWithItsCodesToARunningServer) {
  Club old_host;
  old_host.found({"drill"});
  old_host.found({"ladder"});
  old_host.serve();
  const Json before = (*old_host.join("umpire"))("round");
  const std::string file = old_host.home().path() / "ladder.db";
  ASSERT_EQ(old_host.run({"vedette-server", "export", file, "Club ladder"}).status, 0);

  Club new_host;
  new_host.found({"ladder"});
  new_host.serve();
  EXPECT_THAT(new_host.run({"vedette-server", "import", file}).error,
              HasSubstr("Choose another name with --name"));
  ASSERT_EQ(new_host.run({"vedette-server", "import", file, "--name", "Ours"}).status, 0);
  EXPECT_THAT(new_host.run({"vedette-server", "import", file, "--name", "Again"}).error,
              HasSubstr("already here"));
  new_host.code("Ashby") = old_host.code("Ashby");
  const Json after = new_host.join("Ashby")->ask("view");
  EXPECT_EQ(after["view"]["platoons"], before["platoons"]);
  EXPECT_THAT(after["reports"].dump(), HasSubstr("has imported the campaign"));
  EXPECT_EQ(
      Json::parse(new_host.run({"vedette-server", "verify", "--json"}).out)["campaigns"].size(),
      2U);
}

TEST(Privacy, NoCodeIsInAnyFileOrLogAndTheFolderIsTheOwnersAlone) {
  Club club;
  fs::create_directories(club.data());
  found_and_serve(club, {});
  (*club.join("umpire"))("start; seat revoke black");
  club.run(club.join_command("black"));
  const ProcessResult served = club.stop_server();
  std::string everything = served.out + served.error;
  EXPECT_EQ(fs::status(club.data()).permissions(), fs::perms::owner_all);
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator{club.data()}) {
    EXPECT_EQ(entry.status().permissions() & ~fs::perms::owner_all, fs::perms::none) << entry;
    everything += entry.is_regular_file() ? read_file(entry) : "";
  }
  for (const char* seat : {"red", "black", "umpire"}) {
    EXPECT_THAT(everything, Not(HasSubstr(club.code(seat).substr(0, 5))));
  }
}

}  // namespace

}  // namespace vedette::test
