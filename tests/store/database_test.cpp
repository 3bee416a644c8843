// The SQLite file.
#include "server/store/database.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include "common/platform/files.h"
#include "server/scenario/pictures/picture_cleaning.h"
#include "tests/support/memory_storage.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

class Store : public testing::Test {
 protected:
  store::Database open() const {
    return {store::DataFolder{folder_.path()}, store::Database::Access::kWrite};
  }
  std::filesystem::path file() const { return folder_.path() / "vedette.db"; }
  void tamper(const std::string& sql) const {
    SQLite::Database{file().string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE}.exec(sql);
  }

  static host::PendingRecord founding(int campaign, const std::string& name) {
    journal::Record record;
    record.mutable_founding()->set_name(name);
    return {host::CampaignId{campaign}, record};
  }

 private:
  TemporaryFolder folder_;
};

TEST_F(Store, NoCopyOfAnOldCampaignHasItsPhotographsPosition) {
  const std::string photograph = source_file("tests/maps/located.jpg");
  ASSERT_THAT(photograph, HasSubstr("Exif"));
  journal::Record record;
  record.mutable_founding()->set_name("Old");
  record.mutable_founding()->mutable_scenario()->set_picture(photograph);
  const host::CampaignId id{1};
  open().append({{id, record}, {id, journal::Record{}}, founding(2, "Other")});
  const TemporaryFolder elsewhere;
  open().back_up(elsewhere.path() / "backup");
  open().copy_campaign(id, elsewhere.path() / "export");
  for (const char* name : {"backup", "export"}) {
    EXPECT_THAT(read_file(elsewhere.path() / name), Not(HasSubstr("Exif"))) << name;
    const Strings records =
        store::Database{elsewhere.path() / name, store::Database::Access::kRead}.records(id);
    ASSERT_EQ(records.size(), 2U);
    EXPECT_EQ(record_from(records[0]).founding().scenario().picture(),
              scenario::clean_picture(photograph));
  }
}

TEST_F(Store, KeepsRecordsAndNamesAsTheyAre) {
  const host::PendingRecord write = founding(1, "Robert'); DROP TABLE records;--");
  open().append({write, founding(2, "Other")});
  EXPECT_THAT(open().records(host::CampaignId{1}), ElementsAre(write.body));
  EXPECT_EQ(open().campaign_index().names.at(host::CampaignId{1}),
            "Robert'); DROP TABLE records;--");
}

TEST_F(Store, ABatchIsStoredWholeOrNotAtAll) {
  EXPECT_THROW(open().append({founding(1, "Same"), founding(2, "Same")}), SQLite::Exception);
  EXPECT_THAT(open().records(host::CampaignId{1}), IsEmpty());
}

TEST_F(Store, TakesARequestedCodeTwiceFromItsOwnCampaignAndFromNoOther) {
  journal::Record requested;
  requested.mutable_requested_key()->set_identity("ours");
  requested.mutable_requested_key()->set_key("key");
  open().append({{host::CampaignId{1}, requested}});
  EXPECT_EQ(open().campaign_index().credentials.at("ours").key, "key");

  journal::Record used;
  *used.add_seat_keys() = requested.requested_key();
  open().append({{host::CampaignId{1}, used}});
  EXPECT_THROW(open().append({{host::CampaignId{2}, used}}), SQLite::Exception);
  EXPECT_EQ(open().campaign_index().credentials.at("ours").campaign, host::CampaignId{1});
}

TEST_F(Store, ReadsACampaignScatteredAmongOthersUnderEitherIndex) {
  host::Batch batch;
  Strings bodies;
  for (int number = 1; number <= 3000; ++number) {
    journal::Record record;
    record.set_number(number);
    // It is idle for a long stretch in the middle.
    const bool is_ours = (number < 600 || number > 2000) && number % 7 != 0;
    batch.emplace_back(host::CampaignId{is_ours ? 1 : 2}, record);
    if (is_ours) {
      bodies.push_back(batch.back().body);
    }
  }
  open().append(batch);
  EXPECT_EQ(open().records(host::CampaignId{1}), bodies);

  tamper("DROP INDEX records_by_stretch; CREATE INDEX records_by_campaign ON records (campaign)");
  EXPECT_EQ(store::Database(file(), store::Database::Access::kRead).records(host::CampaignId{1}),
            bodies);
  EXPECT_EQ(open().records(host::CampaignId{1}), bodies);
  EXPECT_EQ(
      SQLite::Database{file().string()}
          .execAndGet("SELECT group_concat(name) FROM sqlite_schema WHERE name LIKE 'records_by%'")
          .getString(),
      "records_by_stretch");
}

TEST_F(Store, NoticesADamagedRecord) {
  open().append({founding(1, "Name")});
  tamper("UPDATE records SET body = replace(body, 'Name', 'Nome')");
  EXPECT_EQ(failure_of([&] { open().records(host::CampaignId{1}); }), "Record 1 is damaged.");
}

TEST_F(Store, RefusesANewerFileUntouched) {
  open().append({founding(1, "Name")});
  tamper("PRAGMA user_version = 2");
  const std::string before = read_file(file());
  EXPECT_THAT(failure_of([&] { open(); }),
              HasSubstr("has format 2, and this Vedette reads up to 1"));
  EXPECT_EQ(read_file(file()), before);
}

TEST_F(Store, RefusesAnotherProgramsFile) {
  tamper("CREATE TABLE recipes (name)");
  EXPECT_THAT(failure_of([&] { open(); }), HasSubstr("is not a Vedette database"));
}

}  // namespace
}  // namespace vedette::test
