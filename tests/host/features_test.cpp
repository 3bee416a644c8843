// A program refuses a campaign that needs what it lacks, and no other.
#include "common/protocol/features.h"

#include <string>

#include "tests/support/platoon_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

/// Restarts on a first record that a newer Vedette might have written.
template <typename Change>
void expect_refused_after(const Change& change, const std::string& cause) {
  World world{{}};
  journal::ControlRequest request;
  (*request.mutable_found()->mutable_founding() = founding_of(scenario_text({}))).set_name("Other");
  const journal::ControlReply other = world.administer(request);

  journal::Record first = record_from(world.storage().stored().front());
  change(first);
  world.storage().stored().front() = first.SerializeAsString();
  world.restart();
  EXPECT_EQ(world.red().farewell().cause(), wire::Farewell::CAMPAIGN_UNAVAILABLE);
  EXPECT_THAT(world.server_log(), Contains(HasSubstr(cause)));
  world.take_seat(other.codes(0).code())("ready");
}

TEST(ClientFeatures, AServerNamesWhatItLacksAndServesTheOtherCampaigns) {
  expect_refused_after([](journal::Record& first) { first.add_needs("balloons"); },
                       R"(It has "balloons", which needs a newer Vedette.)");
}

TEST(ClientFeatures, AnUnknownTerrainIsNotTakenForOpenGround) {
  expect_refused_after(
      [](journal::Record& first) {
        first.mutable_founding()->mutable_scenario()->mutable_setting()->mutable_map()->set_terrain(
            0, static_cast<wire::Terrain>(99));
      },
      "Record 1 was written by a newer Vedette.");
}

TEST(ClientFeatures, ACampaignNamesOnlyThoseThatItUses) {
  EXPECT_THAT(record_from(World{ScenarioSpec{}}.storage().stored().front()).needs(), IsEmpty());
  EXPECT_THAT(record_from(drill_ladder("Alpha Bravo")->storage().stored().front()).needs(),
              ElementsAre("platoons"));
}

TEST(ClientFeatures, AClientNeedsOnlyThoseThatTheCampaignUses) {
  wire::Setting setting;
  wire::Hello hello;
  EXPECT_THAT(features_lacked(features_of(hello), setting), IsEmpty());
  setting.set_mode(wire::Setting::COMBINED);
  EXPECT_THAT(features_lacked(features_of(hello), setting), ElementsAre("platoons"));
  hello.add_features("platoons");
  EXPECT_THAT(features_lacked(features_of(hello), setting), IsEmpty());
}

}  // namespace
}  // namespace vedette::test
