// Durable: what was acknowledged survives a failing disk, a power cut and a kill.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <iostream>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "client/link/seat_session.h"
#include "common/bot/bot.h"
#include "server/store/database.h"
#include "tests/promises/faulty_disk.h"
#include "tests/support/bots.h"
#include "tests/support/process.h"
#include "tests/support/random_play.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

using store::Database;
constexpr host::CampaignId kOnly{1};

Strings records_in(const TemporaryFolder& folder) {
  Database database{store::DataFolder{folder.path()}, Database::Access::kWrite};
  database.check_structure(true);
  return database.records(kOnly);
}

Strings after_power_cut(const FaultyDisk& disk) {
  const TemporaryFolder folder;
  disk.copy_synced(folder.path());
  return records_in(folder);
}

/// Unsynced writes are kept, and nothing is closed.
Strings after_kill(const TemporaryFolder& live) {
  const TemporaryFolder folder;
  std::filesystem::copy(live.path(), folder.path());
  return records_in(folder);
}

/// Creates a database, stores the journal in it and closes it, with that operation failing. Says
/// whether there were that many.
bool survives_fault(const Strings& journal, int operation, bool lasts) {
  SCOPED_TRACE(fmt::format("operation {}{}", operation, lasts ? " and all after it" : ""));
  const TemporaryFolder folder;
  Strings acknowledged;
  Strings on_the_disk;
  bool has_failed = false;
  {
    FaultyDisk disk{folder.path()};
    disk.fail_at(operation, lasts);
    try {
      Database database{store::DataFolder{folder.path()}, Database::Access::kWrite};
      for (const std::string& record : journal) {
        try {
          database.append({{kOnly, record_from(record)}});
        } catch (const std::exception&) {
          if (lasts) {
            throw;
          }
          // It has been refused, so it must not be there now or after a crash, and can be given
          // again.
          EXPECT_EQ(database.records(kOnly), acknowledged);
          EXPECT_EQ(after_kill(folder), acknowledged);
          database.append({{kOnly, record_from(record)}});
        }
        acknowledged.push_back(record);
      }
    } catch (const std::exception&) {
      EXPECT_TRUE(disk.has_failed());
    }
    has_failed = disk.has_failed();
    disk.fail_at(0, false);
    on_the_disk = after_power_cut(disk);
  }
  EXPECT_EQ(on_the_disk, acknowledged);
  Strings reopened = records_in(folder);
  // On a disk that fails for good, the order in hand may or may not have been stored.
  reopened.resize(lasts ? std::min(reopened.size(), acknowledged.size()) : reopened.size());
  EXPECT_EQ(reopened, acknowledged);
  return has_failed;
}

TEST(Durable, WhicheverWriteOrSyncFails) {
  World world{founding_of(source_file("server/scenarios/frontier.toml")), 1};
  play_bots(world, 12);
  int faults = 0;
  for (const bool lasts : {false, true}) {
    for (int operation = 1;
         survives_fault(world.storage().stored(), operation, lasts) && !HasFailure(); ++operation) {
      ++faults;
    }
  }
  std::cout << faults << " faults were injected.\n";
  EXPECT_GT(faults, 200);
}

/// Keeps one request in flight: the bot's order if it has one, and otherwise chat.
class BusyPlayer {
 public:
  BusyPlayer(Club& club, const std::string& seat)
      : session_(parse_address(club.address()), SeatCode::parse(club.code(seat))) {}

  void keep_busy() {
    session_.wait(std::chrono::milliseconds{1});
    const client::ClientState& state = session_.state();
    for (const wire::Report& report : client::read_new_reports(state, read_)) {
      seen_.push_back(report);
    }
    if (waiting_ || !state.online || done_) {
      return;
    }
    wire::Request request;
    if (const std::optional<wire::Order> order =
            bot::Bot{}.choose_order(state.board, state.view, state.log, state.seat)) {
      *request.mutable_order() = *order;
    } else {
      request.mutable_say()->set_text("hello");
    }
    waiting_ = true;
    session_.request(request, [this](const wire::Answer& answer) {
      waiting_ = false;
      if (!answer.has_refusal()) {
        acknowledged_.push_back(answer.id());
      }
    });
  }

  bool is_online() const { return session_.state().online; }

  /// Gives how many requests were acknowledged.
  std::size_t expect_nothing_lost(Database& database) {
    for (done_ = true; waiting_;) {
      keep_busy();
    }
    const client::ClientState& state = session_.state();
    const Strings records = database.records(host::CampaignCache{database}.find(state.campaign));
    std::vector<std::uint64_t> stored;
    for (const std::string& bytes : records) {
      if (const journal::Record record = record_from(bytes);
          record.seat().name() == state.seat.name()) {
        stored.push_back(record.request_id());
      }
    }
    EXPECT_EQ(stored, acknowledged_);
    std::vector<wire::Report> log = host::Campaign::load(records)->log(state.seat.audience());
    log.resize(seen_.size());
    EXPECT_TRUE(std::ranges::equal(log, seen_, same<wire::Report>));
    return acknowledged_.size();
  }

 private:
  client::SeatSession session_;
  client::LogCursor read_;

  std::vector<wire::Report> seen_;
  std::vector<std::uint64_t> acknowledged_;
  bool waiting_ = false;
  bool done_ = false;
};

/// Gives how many requests were acknowledged.
std::size_t kill_under_load(int kills, RandomPlayer& random) {
  Club club;
  club.serve();
  std::deque<BusyPlayer> players;
  for (const auto& [scenario, one, other] : {std::tuple{"frontier", "red", "black"},
                                             {"county", "red", "black"},
                                             {"ladder", "Ashby", "Havengore"}}) {
    club.found({scenario});
    (*club.join("umpire"))(std::string_view{scenario} == "ladder" ? "round" : "start");
    players.emplace_back(club, one);
    players.emplace_back(club, other);
  }
  for (int kill = 0; kill < kills; ++kill) {
    // Most kills come in the thick of play, and some while the server is starting.
    while (!random.one_in(200) && !std::ranges::all_of(players, &BusyPlayer::is_online)) {
      std::ranges::for_each(players, &BusyPlayer::keep_busy);
    }
    for (int turns = random.below(40); turns > 0; --turns) {
      players.at(static_cast<std::size_t>(turns) % players.size()).keep_busy();
    }
    std::this_thread::sleep_for(std::chrono::microseconds{random.below(1500)});
    club.kill_server();
    club.serve();
    std::ranges::for_each(players, &BusyPlayer::keep_busy);
  }
  EXPECT_EQ(club.run({"vedette-server", "verify"}).error, "");
  Database database{store::DataFolder{club.home().path() / ".local/share/vedette"},
                    Database::Access::kRead};
  std::size_t acknowledged = 0;
  for (BusyPlayer& player : players) {
    acknowledged += player.expect_nothing_lost(database);
  }
  return acknowledged;
}

TEST(Durable, TheRealServerIsKilledUnderLoad) {
  constexpr int kKillsOfOneClub = 50;
  RandomPlayer random{1};
  std::size_t acknowledged = 0;
  for (int left = trials("VEDETTE_KILLS", 8); left > 0; left -= kKillsOfOneClub) {
    acknowledged += kill_under_load(std::min(left, kKillsOfOneClub), random);
  }
  std::cout << acknowledged << " acknowledged requests survived.\n";
  EXPECT_GT(acknowledged, 0U);
}

}  // namespace

}  // namespace vedette::test
