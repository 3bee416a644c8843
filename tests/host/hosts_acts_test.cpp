// What the host can do to a campaign: rename it, put it away, and give its seats to the bot.

#include "server/publish/campaign_state.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

using std::chrono::hours;
using wire::Relabelled;

constexpr const char* kByOrders = "pace = 'orders'; cards_per_run = 2; deadline = '48h'";

journal::ControlReply rename_to(World& world, const std::string& name) {
  journal::ControlRequest request;
  request.mutable_relabel()->mutable_change()->set_name(name);
  return world.administer(request);
}

void make_available(World& world, Relabelled::Availability availability) {
  journal::ControlRequest request;
  request.mutable_relabel()->mutable_change()->set_availability(availability);
  ASSERT_EQ(world.administer(request).error(), "");
}

std::string give_to_bot(World& world, const std::string& seat, const std::string& level) {
  journal::ControlRequest request;
  request.mutable_seat_bot()->set_seat(seat);
  request.mutable_seat_bot()->set_level(level);
  return world.administer(request).error();
}

journal::CampaignState hosts_view(World& world) {
  return publish::state_of(*host::Campaign::load(world.storage().stored()));
}

TEST(Renaming, ReachesEverySeatAndOutlastsARestart) {
  World world{{.cards = "2H"}};
  EXPECT_TRUE(rename_to(world, " ").name_refused());
  EXPECT_EQ(rename_to(world, " Winter war ").campaign(), "Winter war");
  const std::size_t records = world.storage().stored().size();
  EXPECT_EQ(rename_to(world, "Winter war").error(), "");
  EXPECT_EQ(world.storage().stored().size(), records);
  EXPECT_FALSE(world.red().is_connected());
  world.restart();
  world.red().connect();
  EXPECT_EQ(world.red().state().campaign, "Winter war");
  EXPECT_THAT(world.red().news(), HasSubstr(R"(The host renames the campaign "Winter war".)"));
}

TEST(Renaming, GoesWithAnExportThoughAnEarlierNameIsTakenThere) {
  World from{{.cards = "2H"}};
  rename_to(from, "Winter");
  World to{founding_of(scenario_text({})), 2};
  journal::ControlRequest request;
  request.mutable_adopt()->set_occasion(journal::Adopt::IMPORT);
  request.mutable_adopt()->mutable_records()->Add(from.storage().stored().begin(),
                                                  from.storage().stored().end());
  EXPECT_EQ(to.administer(request).campaign(), "Winter");
  EXPECT_EQ(to.take_seat(from.red().code()).state().campaign, "Winter");
}

TEST(Archiving, StopsPlayAndTheDeadlineUntilItIsUndone) {
  World world{{.rules = kByOrders}};
  world.pass_time(hours{10});
  make_available(world, Relabelled::ARCHIVED);
  EXPECT_THAT(duties_of(world.red().state()), IsEmpty());
  EXPECT_THAT(world.red().refused("seal").message(), HasSubstr("archived"));
  EXPECT_THAT(world.umpire().refused("run").message(), HasSubstr("archived"));
  world.restart();
  world.pass_time(hours{500});
  EXPECT_EQ(world.red().table().runs(), 0);
  make_available(world, Relabelled::OPEN);
  EXPECT_EQ(from_seconds(world.red().table().deadline().due()), World::kStart + hours{548});
  world.pass_time(hours{38});
  EXPECT_EQ(world.red().table().runs(), 1);
}

TEST(Archiving, OffersNoStepAndPlaysNoCardByItself) {
  World world{{.cards = "2H 2S"}};
  const std::string steps = world.red().steps();
  make_available(world, Relabelled::ARCHIVED);
  EXPECT_EQ(world.red().steps(), "");
  make_available(world, Relabelled::OPEN);
  EXPECT_EQ(world.red().card(), 1);
  EXPECT_EQ(world.red().steps(), steps);
}

TEST(Deleting, ShutsEverySeatOutAndLosesNothing) {
  World world{{.cards = "2H"}};
  const std::string army = world.red().army();
  make_available(world, Relabelled::DELETED);
  EXPECT_FALSE(world.red().is_connected());
  EXPECT_THAT(world.take_seat(world.umpire().code()).farewell().message(), HasSubstr("deleted"));
  make_available(world, Relabelled::OPEN);
  EXPECT_EQ(world.take_seat(world.red().code()).army(), army);
}

TEST(SeatedBot, PlaysItsSeatThroughARestartUntilItIsTakenBack) {
  World world{{.cards = "2S 2H 3S 3H 4S 4H"}};
  EXPECT_THAT(give_to_bot(world, "umpire", "easy"), HasSubstr("needs a side's seat"));
  EXPECT_THAT(give_to_bot(world, "black", "brilliant"), HasSubstr("brilliant"));
  EXPECT_EQ(give_to_bot(world, "Black", "easy"), "");
  EXPECT_THAT(world.red().news(), HasSubstr("The host has the easy bot play for Black."));
  EXPECT_EQ(world.red().card(), 2);
  EXPECT_EQ(world.umpire().state().monitor.seats(1).bot_level(), "easy");
  world.restart();
  world.red()("end");
  EXPECT_EQ(world.red().card(), 4);
  EXPECT_EQ(give_to_bot(world, "black", ""), "");
  world.red()("end");
  EXPECT_EQ(world.red().card(), 5);
}

TEST(SeatedBot, DoesNotKeepAnAbandonedCampaignGoing) {
  World world{{.rules = kByOrders}};
  give_to_bot(world, "black", "easy");
  for (int deadlines = 0; deadlines < 5; ++deadlines) {
    world.pass_time(hours{48});
  }
  EXPECT_EQ(world.red().table().runs(), 2);
  EXPECT_TRUE(world.red().table().paused());
}

TEST(HostsView, NamesWhoIsAwaitedAndShowsNoSecretOrder) {
  World world{{.rules = kByOrders}};
  const std::string before = hosts_view(world).SerializeAsString();
  world.pass_time(hours{1});
  world.red()("stance Van cautious");
  EXPECT_EQ(hosts_view(world).SerializeAsString(), before);
  world.red()("seal");
  EXPECT_THAT(hosts_view(world).awaited(), ElementsAre(StartsWith("Black")));
}

}  // namespace
}  // namespace vedette::test
