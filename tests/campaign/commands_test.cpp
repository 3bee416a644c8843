// Campaign rules 1 to 4: commands within a side.

#include "common/drawing/homelands_svg.h"
#include "common/drawing/map_pieces.h"
#include "common/orders/view_queries.h"
#include "common/text/phrases/campaign_text.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

ScenarioSpec allies(const std::string& cards, ScenarioSpec spec = {}) {
  spec.red =
      "Van B2 5 3 command='Ney' commander='Reille'; Rear A1 4 command='Davout'; Wing A3 4 "
      "command='Murat'";
  spec.cards = cards;
  return spec;
}

TEST(CampaignRule1, ACommandSharesItsSidesViewAndOrdersOnlyItsOwn) {
  World world{allies("KH")};
  Peer& ney = world.seat("Ney");
  EXPECT_TRUE(same(ney.view(), world.red().view()));
  EXPECT_THAT(ney.refused("move Rear B1").message(), HasSubstr("Davout"));
  for (const char* order : {"march Rear C1", "rename Rear Mine", "resign"}) {
    EXPECT_EQ(ney.refused(order).code(), Refusal::NOT_ALLOWED) << order;
  }
  ney("move Van C2");
  world.red()("move Rear B1");
  world.umpire()("as Murat move Wing B3");
  EXPECT_EQ(world.umpire().refused("as Murat move Van D2").code(), Refusal::NOT_ALLOWED);
  EXPECT_EQ(ney.army(), "Van C2 5 3; Rear B1 4; Wing B3 4");
}

TEST(CampaignRule1, OnlyACommandThatFightsABattleReportsIt) {
  World world{allies("JH 2S", {.black = "Foe C2 4", .dice = "4", .rules = "battles = 'table'"})};
  world.seat("Ney")("move Van C2");
  world.umpire()("engage red Van C2 why");
  world.red()("end");
  EXPECT_FALSE(client::is_wanted(world.seat("Davout").state()));
  EXPECT_EQ(world.seat("Davout").refused("concede 1").code(), Refusal::NOT_ALLOWED);
  world.seat("Ney")("dice 1");
  EXPECT_TRUE(world.black().view().battles(0).has_offer());
}

TEST(CampaignRule1, EachPlatoonMayBeACommand) {
  const auto world = drill_combined({.red = "Alpha B2; Able A1",
                                     .black = "Foe E2",
                                     .cards = "JH",
                                     .rules = "commands = 'platoons'"});
  EXPECT_EQ(world->seat("Able").refused("move Alpha C2").code(), Refusal::NOT_ALLOWED);
  world->seat("Able")("move Able B1");
  EXPECT_EQ(world->red().points(), 1);
}

TEST(CampaignRule1, APlatoonsSeatLeadsOnlyTheCommandThatItIsIn) {
  std::string text =
      source_file("server/scenarios/county.toml") + "\n[[red.commands]]\nname = 'North'\n";
  text.insert(text.find("name = \"Ashby\""), "command = 'North'\n");
  World world{founding_of(text), 1};
  EXPECT_EQ(world.seat("Ashby").state().seat.command(), "North");
  EXPECT_EQ(world.seat("Ashby").refused("resign").code(), Refusal::NOT_ALLOWED);
}

TEST(CampaignRule1, TheUmpireHandsAFormationToAnotherCommand) {
  World world{allies("KH")};
  world.umpire()("assign red Van Davout Ney has gone home");
  world.seat("Davout")("move Van C2");
  EXPECT_EQ(world.seat("Ney").refused("move Van D2").code(), Refusal::NOT_ALLOWED);
}

TEST(CampaignRule2, ASideIsReadyWhenAllItsCommandsAre) {
  World world{allies("KH", {.rules = "deployment = 'secret'", .start = false})};
  world.seat("Ney")("ready");
  EXPECT_EQ(world.seat("Ney").attempt("place Van B1").refusal->code(), Refusal::WRONG_PHASE);
  EXPECT_EQ(world.seat("Davout").refused("place Wing B3").code(), Refusal::NOT_ALLOWED);
  world.seat("Davout")("place Rear B1; ready");
  EXPECT_THAT(world.black().table().ready(), IsEmpty());
  world.seat("Murat")("ready");
  EXPECT_THAT(world.black().table().ready(), ElementsAre(wire::RED));
}

TEST(CampaignRule2, TheSidesOwnSeatSpeaksForThemAll) {
  World world{allies("KH", {.start = false})};
  world.red()("ready");
  EXPECT_THAT(world.black().table().ready(), ElementsAre(wire::RED));
  EXPECT_FALSE(client::is_wanted(world.seat("Ney").state()));
}

TEST(CampaignRule3, ASharedCardEndsWhenEveryCommandHasPassed) {
  World world{allies("KH 2S")};
  world.seat("Ney")("move Van C2; end");
  EXPECT_EQ(world.seat("Ney").refused("move Van D2").code(), Refusal::FORMATION_FINISHED);
  world.seat("Davout")("move Rear B1; end");
  EXPECT_EQ(world.red().points(), 3);
  world.seat("Murat")("end");
  EXPECT_EQ(world.red().card(), 2);
}

TEST(CampaignRule3, ARotaHandsEachCardToTheNextCommand) {
  World world{allies("2H 3H JH AH 4H", {.rules = "purse = 'rota'"})};
  const auto whose = [&] { return world.red().view().army().rota(); };
  EXPECT_EQ(whose(), "Ney");
  EXPECT_EQ(world.seat("Davout").refused("move Rear B1").code(), Refusal::NOT_YOUR_TURN);
  world.seat("Ney")("move Van C2");
  EXPECT_EQ(whose(), "Davout");
  world.seat("Davout")("end");
  EXPECT_EQ(whose(), "Murat") << "one that passes hands the card on";
  world.seat("Murat")("move Wing B3");
  EXPECT_EQ(world.red().card(), 3);
  world.red()("end");
  // An Ace moves them all.
  world.seat("Davout")("move Rear B1");
  world.seat("Ney")("move Van D2");
  world.seat("Murat")("move Wing C3");
  EXPECT_EQ(world.red().card(), 5);
  EXPECT_THAT(world.black().news(), Not(HasSubstr("Ney")));
}

TEST(CampaignRule3, ARotaSkipsACommandThatCannotMove) {
  World world{allies("2S 2H", {.rules = "purse = 'rota'; break_percent = 10"})};
  world.umpire()("remove-formation red Van why");
  world.black()("end");
  EXPECT_EQ(world.red().view().army().rota(), "Davout");
}

TEST(CampaignRule4, EachCommandHasItsColourAndItsLand) {
  World world{allies("KH", {.towns = "Ford C1 red command='Davout'"})};
  const Board& board = world.red().state().board;
  EXPECT_THAT(markup_of(pieces_of(board, world.red().view())).str(),
              AllOf(HasSubstr(R"("counter red")"), HasSubstr(R"("counter red command-1")"),
                    HasSubstr(R"("counter red command-2")"), HasSubstr(R"("town red command-1")")));
  EXPECT_THAT(homelands_svg(board).str(), HasSubstr("homeland red command-1"));
}

TEST(CampaignRule4, ATownHasTheColourOfTheCommandThatTookIt) {
  World world{
      allies("KH KS", {.black = "Foe C1 4", .rules = "town_news = 'none'", .towns = "Mill B1"})};
  const auto holder = [](const Peer& peer) {
    const Board& board = peer.state().board;
    return known_holder(board, peer.view(), *find_by(board.towns(), &wire::Town::name, "Mill"));
  };
  world.red()("move Rear B1; move Rear A1; end");
  EXPECT_EQ(holder(world.red()), "Davout");
  EXPECT_EQ(holder(world.umpire()), "Davout");
  EXPECT_EQ(holder(world.black()), "");
  EXPECT_THAT(markup_of(pieces_of(world.red().state().board, world.red().view())).str(),
              HasSubstr(R"("town red command-1")"));

  // Red is not told that the town has fallen, so its colour must not change.
  world.black()("move Foe B1");
  world.restart();
  EXPECT_EQ(holder(world.red()), "Davout");
  EXPECT_EQ(holder(world.umpire()), "");
}

TEST(CampaignRule4, TheHonoursHaveALineForEachCommand) {
  World world{allies("2H 3H JH", {.black = "Foe C2 4; Aid F1 9",
                                  .dice = "4",
                                  .rules = "battles = 'table'",
                                  .towns = "Ford C2 black; Mill B1"})};
  world.red()("move Van C2; attack Van C2");
  world.umpire()("result 1 winner red; result 1 sp red Van U1 3; result 1 send");
  world.red()("move Rear B1");
  world.umpire()("finish");
  EXPECT_THAT(honours_text(world.black().state().board, world.black().table().ending()),
              ElementsAre("Ney (Red): 1 battle won, 1 town taken, 2 SP lost.",
                          "Davout (Red): 0 battles won, 1 town taken, 0 SP lost.",
                          "Murat (Red): 0 battles won, 0 towns taken, 0 SP lost."));
}

}  // namespace
}  // namespace vedette::test
