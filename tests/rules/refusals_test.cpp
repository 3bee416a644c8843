// A refusal that says what to type has other words for a page, whose users have buttons.

#include "client/seat/grammar/command_context.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

/// Expects the console's message to hold `typed`, and the page's to hold `plain` and no quotes.
void expect_both_wordings(const Refusal& refusal, const std::string& typed,
                          const std::string& plain) {
  EXPECT_THAT(refusal.message(), HasSubstr(typed));
  EXPECT_THAT(refusal.untyped_message(),
              AllOf(HasSubstr(plain), Not(HasSubstr(typed)), Not(HasSubstr("\""))));
}

TEST(UntypedRefusals, AreAbsentWhereNothingIsToBeTyped) {
  World world{{.cards = "2H"}};
  EXPECT_EQ(world.red().refused("move Van D2").untyped_message(), "");
}

TEST(UntypedRefusals, ExplainDeployment) {
  World world{{.rules = "pace = 'orders'", .start = false}};
  expect_both_wordings(world.red().refused("place Van A2"), R"(Say "ready")",
                       "every side is ready");
  expect_both_wordings(world.red().refused("end"), R"(said "ready")", "until every side is ready");
  expect_both_wordings(world.red().refused("seal"), R"(Say "ready")", "Declare that you are ready");
  expect_both_wordings(world.umpire().refused("run"), R"(Say "start")", "Start the campaign");
}

TEST(UntypedRefusals, ExplainTheOrdersPace) {
  World world{{.rules = "pace = 'orders'"}};
  expect_both_wordings(world.red().refused("end"), R"(with "march")", "then seal your orders");
  expect_both_wordings(world.red().refused("auto on"), R"(Say "seal")", "Seal your orders");
  world.red()("away");
  expect_both_wordings(world.red().refused("unseal"), R"(Say "away off")", "count as sealed");
}

TEST(UntypedRefusals, ExplainLivePlay) {
  World world{{.red = "Van B2 4 2",
               .cards = "2H 2S 3H 3S 4H 4S",
               .rules = "reorganise = true; cards_per_run = 3"}};
  expect_both_wordings(world.red().refused("seal"), R"(say "away")", "mark yourself as away");
  expect_both_wordings(world.red().refused("auto on"), "FORMATION AREA", "Order one to march");
  expect_both_wordings(world.red().refused("detach Van All U1 U2"), R"(use "rename")",
                       "all of Van");
  world.black()("away");
  world.red()("away");
  expect_both_wordings(world.red().refused("end"), R"("away off")", "when one side is back");
}

TEST(UntypedRefusals, ExplainResultsAndAmendments) {
  const auto world = one_battle();
  Peer& umpire = world->umpire();
  expect_both_wordings(world->red().refused("result 1 send"), "result 1 winner", "Choose who won");
  expect_both_wordings(check_loss(umpire.view().battles(0), make_loss("Van", "U1")).value(),
                       "result 1 sp", "the SP that each unit has left");
  expect_both_wordings(umpire.refused("amend 1 why"), "result 1 send", "Battle 1 is still open");
  expect_both_wordings(umpire.refused("void 1"), "end of the command", "Give a reason.");
  umpire::Ruling concession;
  concession.mutable_battle()->set_verb(wire::BattleOrder::CONCEDE);
  expect_both_wordings(umpire.send(client::ruling_request(concession)).value().refusal(),
                       R"("as red")", "Act for one of the players");
  const wire::Request dice = umpire.request_for("dice 1");
  world->red()("concede 1");
  expect_both_wordings(umpire.send(dice).value().refusal(), "amend 1 REASON", "Battle 1 is over");
  expect_both_wordings(umpire.refused("amend 1 why"), "result 1 winner", "Change the winner");
}

TEST(UntypedRefusals, ExplainALadder) {
  World world{founding_of(drill_ladder_text(typed_platoon("Alpha") + typed_platoon("Bravo"))), 1};
  Peer& alpha = world.seat("Alpha");
  expect_both_wordings(alpha.refused("challenge Bravo"), R"(said "ready")",
                       "every player is ready");
  wire::Request resignation;
  resignation.mutable_order()->mutable_resign();
  expect_both_wordings(alpha.send(resignation).value().refusal(), R"(say "retire")",
                       "retire your platoon");
  world.umpire()("rule rounds 1; round");
  expect_both_wordings(world.umpire().refused("round"), R"(with "fixture")", "Round 1 is the last");
  wire::Result in_sp;
  in_sp.add_remaining();
  expect_both_wordings(check_draft(alpha.state().board, alpha.view().battles(0), in_sp).value(),
                       "Type:", "Mark each item");
  const Refusal reserved = world.umpire().refused("add-platoon red Drill");
  EXPECT_THAT(reserved.message(), HasSubstr("in commands"));
  EXPECT_THAT(reserved.untyped_message(), EndsWith("a reserved word. Choose another name."));
}

}  // namespace
}  // namespace vedette::test
