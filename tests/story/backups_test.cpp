// Automatic backups share their pictures, and any other copy is one whole file.
#include <filesystem>
#include <random>

#include "common/platform/files.h"
#include "server/store/backup_folder.h"
#include "tests/support/photographs.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

namespace fs = std::filesystem;
using Access = store::Database::Access;

constexpr host::CampaignId kCampaign{1};

std::uintmax_t size_of_folder(const fs::path& folder) {
  std::uintmax_t bytes = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder}) {
    bytes += entry.is_regular_file() ? entry.file_size() : 0;
  }
  return bytes;
}

/// A ladder whose players add photographs every night, and which is backed up after each.
class PhotographedLadder : public testing::Test {
 protected:
  /// Returns the night's backup.
  fs::path play_night(int photographs) {
    ++night_;
    play_game(*world_, "Alpha vs Bravo", "drawn");
    for (int added = 0; added < photographs; ++added) {
      const fs::path file = home_.path() / fmt::format("{}-{}.jpg", night_, added);
      write_new_file(file, unique_photograph(random_));
      world_->seat("Alpha")(fmt::format("photograph {} {}", night_, file.generic_string()));
    }
    host::Batch batch;
    for (const std::string& bytes : std::span{records()}.subspan(
             static_cast<std::size_t>(database_.record_count(kCampaign)))) {
      batch.emplace_back(kCampaign, record_from(bytes));
    }
    database_.append(batch);
    return store::store_backup(folder_, database_, kCampaign, Time{std::chrono::weeks{night_}});
  }

  World& world() { return *world_; }
  const Strings& records() { return world_->storage().stored(); }
  const fs::path& home() const { return home_.path(); }
  fs::path backups() const { return folder_.backups(); }

 private:
  std::mt19937 random_{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): a failure must repeat.
  std::unique_ptr<World> world_ = drill_ladder("Alpha Bravo");
  TemporaryFolder home_;
  store::DataFolder folder_{home_.path()};
  store::Database database_{folder_, Access::kWrite};
  int night_ = 0;
};

TEST_F(PhotographedLadder, BackupsOfAHundredPhotographsTakeUnderThreeTimesTheCampaignsSize) {
  world().umpire()("rule rounds 30");
  fs::path latest;
  for (int night = 0; night < 25; ++night) {
    latest = play_night(4);
  }
  const fs::path whole = home() / "whole.db";
  store::Database{latest, Access::kRead}.copy_campaign(kCampaign, whole);
  EXPECT_TRUE(store::Database(whole, Access::kRead).records(kCampaign) == records());
  EXPECT_GT(fs::file_size(whole), 6'000'000U);
  EXPECT_LT(size_of_folder(backups()), 3 * fs::file_size(whole));
}

TEST_F(PhotographedLadder, ASecondPlaceGetsThePicturesAndABackupWithoutThemSaysSo) {
  const fs::path backup = play_night(2);
  fs::create_directory(home() / "stick");
  ASSERT_TRUE(store::copy_backup(backup, home() / "stick"));
  const fs::path copy =
      store::second_place_in(home() / "stick").backups() / fs::relative(backup, backups());
  EXPECT_TRUE(store::Database(copy, Access::kRead).records(kCampaign) == records());

  fs::copy_file(backup, home() / "alone.db");
  EXPECT_THAT(failure_of([this] {
                host::Campaign::load(
                    store::Database{home() / "alone.db", Access::kRead}.records(kCampaign));
              }),
              HasSubstr(R"(needs the folder "pictures")"));
}

}  // namespace
}  // namespace vedette::test
