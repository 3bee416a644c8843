// One campaign's long work holds up no other, and goes in slices that change nothing of its result.
#include <gmock/gmock.h>

#include "tests/support/large_campaigns.h"
#include "tests/support/replay.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

constexpr LargeArmies kMarchers{.formations = 6, .side = 20};
constexpr rules::WorkBudget kTinyRation{.events = 4};

/// Black is on `auto`, so Red's will march both armies ten areas.
std::unique_ptr<World> about_to_march(rules::WorkBudget budget) {
  auto world = std::make_unique<World>(founding_of(kMarchers), 1);
  world->set_work_budget(budget);
  world->restart();
  world->umpire()("start");
  for (const Side side : kColours) {
    world->side(side)(join(marches_of(kMarchers, side, 10), ";"));
  }
  world->black()("auto");
  return world;
}

Strings codes_of_another(World& world) {
  journal::ControlRequest request;
  *request.mutable_found()->mutable_founding() = founding_of(scenario_text({}));
  request.mutable_found()->mutable_founding()->set_name("Other");
  return texts_of(world.administer(request).codes(), &journal::IssuedCode::code);
}

TEST(LongWork, InSlicesItTellsTheSameStory) {
  const auto whole = about_to_march({});
  const auto sliced = about_to_march(kTinyRation);
  whole->red()("auto");
  sliced->red()("auto");
  EXPECT_GT(sliced->storage().stored().size(), whole->storage().stored().size() + 10);
  for (const char* seat : {"red", "black", "umpire"}) {
    EXPECT_EQ(sliced->seat(seat).news(), whole->seat(seat).news());
    EXPECT_TRUE(same(sliced->seat(seat).view(), whole->seat(seat).view()));
  }
  ensure_replay_agrees(*sliced, {&sliced->red(), &sliced->umpire()});
}

TEST(LongWork, ItGoesOnAfterACrashBetweenTwoSlices) {
  const auto whole = about_to_march({});
  whole->red()("auto");
  for (int slices = 1; slices < 8; ++slices) {
    const auto world = about_to_march(kTinyRation);
    world->hold_work(true);
    wire::Request order = world->red().request_for("auto");
    order.set_id(77);
    ASSERT_FALSE(world->red().send(order));
    for (int slice = 0; slice < slices; ++slice) {
      ASSERT_TRUE(world->run_background_job());
      world->commit();
    }
    world->hold_work(false);
    world->restart();
    EXPECT_FALSE(world->red().send(order).value().has_refusal());
    EXPECT_TRUE(same(world->umpire().view(), whole->umpire().view())) << slices;
  }
}

TEST(LongWork, AnotherCampaignIsServedMeanwhileAndItsOwnSeatsWaitTheirTurn) {
  const std::vector<std::pair<std::string, std::string>> requests{
      {"red", "auto"}, {"red", "chronicle x.html"}, {"umpire", "rewind 1 why"}};
  for (const auto& [seat, command] : requests) {
    const auto world = about_to_march(kTinyRation);
    Peer& elsewhere = world->take_seat(codes_of_another(*world).front());
    Peer& asker = world->seat(seat);
    world->hold_work(true);
    EXPECT_FALSE(asker.send(asker.request_for(command))) << command;
    EXPECT_FALSE(world->black().send(world->black().request_for("say late")));
    elsewhere("ready; say no waiting here");

    const std::size_t answers = asker.answers().size();
    world->hold_work(false);
    elsewhere("say again");
    EXPECT_EQ(asker.answers().size(), answers + 1);
    EXPECT_THAT(world->umpire().news(), testing::EndsWith("late\n"));
  }
}

TEST(LongWork, RostersThatNoViewCouldHoldAreRefusedBeforeTheyAreStored) {
  journal::Founding founding =
      founding_of(LargeLadder{limits::kPlatoons, limits::kRosterLines, limits::kNameCharacters});
  for (wire::Faction& faction :
       *founding.mutable_scenario()->mutable_setting()->mutable_platoons()->mutable_factions()) {
    for (Item& item : *faction.mutable_base()) {
      item.set_name(item.name().substr(0, 5) + repeat("兵", limits::kNameCharacters - 5));
    }
  }
  World world{{}};
  journal::ControlRequest request;
  *request.mutable_found()->mutable_founding() = founding;
  EXPECT_THAT(world.administer(request).error(), HasSubstr("5 MiB"));
  EXPECT_EQ(world.storage().campaign_index().names.size(), 1U);
}

}  // namespace
}  // namespace vedette::test
