// What both front ends are given to show: the result form, replays and the next actions.

#include <optional>
#include <stdexcept>

#include "client/seat/state/replay.h"
#include "client/seat/state/result_entry.h"
#include "client/seat/state/view_loader.h"
#include "client/seat/view_models/battle_form.h"
#include "client/seat/view_models/next_actions.h"
#include "common/protocol/repeated.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

client::BattleForm first_battle_form(const Peer& peer) {
  return client::battle_form(peer.state(), peer.view().battles(0), wire::NO_SIDE);
}

Strings commands_in(const std::vector<client::MenuItem>& items) {
  return texts_of(items, &client::MenuItem::command);
}

/// Loads views for a peer, whose server answers at once.
class PeersViews {
 public:
  explicit PeersViews(Peer& peer)
      : loader_(peer.state(), [&peer](const wire::Request& request, const auto& on_answer) {
          on_answer(peer.send(request).value());
        }) {}

  std::optional<client::ViewSelection> load(const client::ViewLoader::Query& query) {
    std::optional<client::ViewSelection> loaded;
    loader_.load(query, {[&](const client::ViewSelection& selection) { loaded = selection; },
                         [](const Refusal& /*refusal*/) {}});
    return loaded;
  }

 private:
  client::ViewLoader loader_;
};

TEST(ResultEntries, BecomeResultsWithinTheirRangesAndComeBack) {
  const auto world = one_battle();
  const wire::Battle& battle = world->red().view().battles(0);
  client::ResultEntry entry{wire::RED_WINS, client::max_values(battle)};
  const client::ResultEntry unhurt = entry;
  entry.values.front() += 50;
  EXPECT_EQ(client::entry_of(battle, client::result_of(battle, entry)), unhurt);
  entry.values.front() = -1;
  EXPECT_EQ(client::result_of(battle, entry).remaining(0).sp(), 0);
  entry.values.pop_back();
  EXPECT_THROW(client::result_of(battle, entry), std::out_of_range);
}

TEST(BattleForms, OnlyTheOtherSideAnswersAResult) {
  const auto world = one_battle();
  EXPECT_TRUE(first_battle_form(world->red()).needs_result);
  world->red()("result 1 winner red; result 1 send");
  const auto answers_of = [](const Peer& peer) {
    return commands_in(client::battle_answers(peer.state(), first_battle_form(peer)));
  };
  EXPECT_TRUE(first_battle_form(world->red()).is_repeat);
  EXPECT_THAT(answers_of(world->red()), IsEmpty());
  EXPECT_THAT(answers_of(world->black()), ElementsAre("confirm 1", "dispute 1"));
  EXPECT_THAT(answers_of(world->umpire()), ElementsAre("confirm 1"));
}

TEST(ViewLoading, AnUmpireGetsASidesPresentAndPastAndAnEnemyGetsNeither) {
  World world{{.red = "Van B2 4", .cards = "2H 3H 4H"}};
  PeersViews umpires{world.umpire()};
  EXPECT_EQ(umpires.load({wire::RED_SIDE}).value().log.size(), world.red().state().log.size());
  world.red()("move Van C2");
  const client::ViewSelection past = umpires.load({.audience = wire::RED_SIDE, .card = 1}).value();
  EXPECT_EQ(past.log.size(), world.red().state().log.size());
  EXPECT_EQ(area_name(past.view.army().formations(0).area()), "B2");
  const client::DisplayedView displayed = displayed_view(world.umpire().state(), past);
  EXPECT_EQ(displayed_side(displayed), wire::RED);
  EXPECT_THAT(next_actions(displayed), IsEmpty());
  const client::ReplayPosition position = client::replay_position(past.log, past.report.value());
  EXPECT_EQ(position.first_card, position.report);
  EXPECT_EQ(client::replay_position(past.log, position.next_card).card, 2);
  EXPECT_FALSE(PeersViews{world.black()}.load({wire::RED_SIDE}));
}

TEST(NextActions, AnUmpireGivesASidesOrdersOnItsBehalfAndIsAskedFirst) {
  World world{{.red = "Van B2 4", .cards = "2H"}};
  EXPECT_THAT(commands_in(next_actions(own_view(world.red().state()))), ElementsAre("end"));
  const client::ViewSelection reds = PeersViews{world.umpire()}.load({wire::RED_SIDE}).value();
  const client::MenuItem action = next_actions(displayed_view(world.umpire().state(), reds)).at(0);
  EXPECT_EQ(action.command, "as red end");
  EXPECT_EQ(action.question, "Give this order for Red?");
}

}  // namespace
}  // namespace vedette::test
