// Lasting: what the first release stored opens whole. It wrote the files in fixtures/release-1,
// which hold a campaign of each mode, and printed the umpires' views of them.
#include <string>

#include "server/store/database.h"
#include "tests/support/process.h"
#include "tests/support/random_campaign.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

std::string released_file(const std::string& name) {
  return source_file("tests/fixtures/release-1/" + name);
}

/// A later build may add keys and reword sentences, and a deadline moves while no server runs.
void expect_released_view(const Json& released, const Json& view) {
  for (const Json& change : Json::diff(released, view)) {
    const auto path = change["path"].get<std::string>();
    const bool adds_key = change["op"] == "add" && !path.ends_with("/-");
    EXPECT_TRUE(adds_key || path == "/situation" || path == "/deadline") << change.dump();
  }
}

void expect_released_campaigns(Club& club) {
  EXPECT_EQ(club.run({"vedette-server", "verify"}).status, 0);
  club.serve();
  const Json campaigns = Json::parse(released_file("views.json"));
  ASSERT_EQ(campaigns.size(), 3U);
  for (const Json& campaign : campaigns) {
    SCOPED_TRACE(campaign["campaign"].dump());
    club.code("umpire") = campaign["code"];
    const auto umpire = club.join("umpire");
    expect_released_view(campaign["view"], umpire->ask("view")["view"]);
    EXPECT_EQ((*umpire)("finish")["phase"], "finished");
  }
}

TEST(Lasting, AFolderOfTheFirstReleaseOpensAsItWasLeft) {
  Club club;
  club.home().write(".local/share/vedette/vedette.db", released_file("vedette.db"));
  expect_released_campaigns(club);
}

TEST(Lasting, ABackupOfTheFirstReleaseIsRestoredWhole) {
  Club club;
  const std::string backup = club.home().write("backup.db", released_file("backup.db"));
  ASSERT_EQ(club.run({"vedette-server", "restore", backup}).status, 0);
  expect_released_campaigns(club);
}

/// The fixture has only the umpires' codes, so the host gives each seat a new one.
void take_every_seat(World& world, host::CampaignId id, const std::string& campaign) {
  const auto stored = host::Campaign::load(world.storage().stored(id));
  for (const auto& entry : stored->seats().all()) {
    journal::ControlRequest request;
    journal::HostSeatChange& wanted = *request.mutable_change_seat();
    wanted.set_campaign(campaign);
    wanted.mutable_change()->set_change(wire::SeatChanged::REISSUED);
    wanted.mutable_change()->mutable_seat()->set_name(entry.seat.name());
    world.take_seat(world.administer(request).codes(0).code());
  }
}

TEST(Lasting, TheCampaignsOfTheFirstReleasePlayOn) {
  const TemporaryFolder folder;
  store::Database database{folder.write("vedette.db", released_file("vedette.db")),
                           store::Database::Access::kRead};
  const auto names = database.campaign_index().names;
  ASSERT_EQ(names.size(), 3U);
  for (std::uint32_t seed = 1; const auto& [id, name] : names) {
    SCOPED_TRACE(name);
    World world{database};
    take_every_seat(world, id, name);
    const std::size_t reports = world.umpire().state().log.size();
    RandomPlayer random{seed++};
    for (int turn = 0; turn < 100 && !world.umpire().table().has_ending(); ++turn) {
      play_random_turn(world, random);
    }
    EXPECT_GT(world.umpire().state().log.size(), reports + 50);
    EXPECT_THAT(world.server_log(), IsEmpty());
  }
}

}  // namespace
}  // namespace vedette::test
