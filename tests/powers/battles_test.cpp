// Allies in battle, neutral garrisons, and sides that leave (powers rules 7 to 9).
#include "client/seat/commands/interpreter.h"
#include "common/map/relations.h"
#include "common/rulebook/cards.h"
#include "common/rulebook/pack.h"
#include "common/text/phrases/phrases.h"
#include "tests/support/audits.h"
#include "tests/support/gazettes.h"
#include "tests/support/powers_world.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// Rome's Legion can scout Gaul's town of Ford on card 1, and attack it on card 2.
PowersSpec before_ford() {
  return {.gaul = "Warband C2 4 2; Rear H3 4",
          .egypt = "Chariots C3 6",
          .cards = "Rome:2 Rome:3 Egypt:2 Egypt:3 Rome:4",
          .dice = "4",
          .rules = "battles = 'table'",
          .towns = "Ford C2 Gaul"};
}

TEST(PowersBattles, AnAllyJoinsAndTheTownGoesToTheSideThatAttacked) {
  PowersSpec spec = before_ford();
  spec.treaties = "Rome Egypt alliance";
  PowersWorld game{spec};
  game.rome("move Legion C2; attack Legion C2");
  EXPECT_THAT(game.egypt.news(), Not(HasSubstr("Warband")));
  game.egypt("attack Chariots C2");
  EXPECT_THAT(game.gaul.news(), HasSubstr("Chariots"));
  game.rome("result 1 winner Rome; result 1 sp Egypt Chariots U1 4; result 1 send");
  game.gaul("confirm 1");
  EXPECT_EQ(game.egypt.army(), "Chariots C3 4");
  EXPECT_EQ(game.rome.army(), "Legion C2 5 3");
  EXPECT_EQ(game.umpire.owner("C2"), "Rome");
}

TEST(PowersBattles, AnAllyCannotSettleOneForItsLeaderOrStandInForItsEnemy) {
  PowersSpec spec = before_ford();
  spec.treaties = "Rome Egypt alliance";
  PowersWorld game{spec};
  game.rome("move Legion C2; attack Legion C2");
  game.gaul("hand 1 Egypt");
  game.egypt("attack Chariots C2");
  EXPECT_THAT(game.gaul.view().battles(0).stand_ins(), IsEmpty());
  EXPECT_THAT(game.egypt("sheet 1").text, Contains(HasSubstr("Egypt's Chariots comes late")));
  game.gaul("result 1 winner Gaul; result 1 send");
  EXPECT_FALSE(client::is_wanted(game.egypt.state()));
  for (const std::string command : {"confirm 1", "dice 1", "concede 1"}) {
    EXPECT_THAT(game.egypt.refused(command).message(), HasSubstr("for Rome to report")) << command;
  }
}

TEST(PowersBattles, ASideThatIsNotInOneCannotReportItOrSeeIt) {
  PowersWorld game{before_ford()};
  game.rome("move Legion C2; attack Legion C2");
  for (const std::string command :
       {"result 1 winner Rome", "dice 1", "concede 1", "sheet 1", "attack Chariots C2"}) {
    EXPECT_THAT(game.egypt.refused(command).message(), Not(HasSubstr("Warband"))) << command;
  }
  game.gaul("concede 1");
  EXPECT_THAT(gazette_of(game.egypt),
              AllOf(HasSubstr("Rome attacked Gaul"), Not(HasSubstr("Legion"))));
}

TEST(PowersBattles, AnUmpireInAThirdSidesViewIsNotShownTheStory) {
  PowersWorld game{before_ford()};
  game.rome("move Legion C2; attack Legion C2; write-up 1 We crossed.");
  for (const char* line : {"story 1", "name-battle 1 Bloody Ford"}) {
    const auto plan_in_view_of = [&](Side side) {
      return client::plan_input(game.umpire.state(), {.line = line, .viewed_side = side});
    };
    EXPECT_TRUE(plan_in_view_of(wire::BLACK).request.has_value());
    EXPECT_THROW(plan_in_view_of(wire::THIRD), client::BadCommand);
  }
}

TEST(Neutrals, AGarrisonIsPlayedByASideThatIsNotInTheBattle) {
  PowersWorld game{{.cards = "Rome:2 Rome:3 Egypt:2",
                    .dice = "4",
                    .rules = "battles = 'table'",
                    .towns = "Ford C2 garrison=3"}};
  game.rome("move Legion C2; attack Legion C2");
  game.rome("hand 1 Gaul");
  game.rome.attempt("take-back 1");
  EXPECT_EQ(game.rome.view().battles(0).stand_ins_size(), 1);
  game.gaul("hand 1 Egypt");
  game.rome("result 1 winner Rome; result 1 send");
  game.egypt("confirm 1");
  EXPECT_EQ(game.rome.army(), "Legion C2 5 3");
  EXPECT_EQ(game.umpire.owner("C2"), "Rome");
  EXPECT_EQ(game.umpire.army(wire::NEUTRAL), "");
}

TEST(Neutrals, TwoSidesCanHaveThemTooAndDiceNeedNoConsent) {
  World world{{.red = "Van B2 8",
               .cards = "2H 3H 2S",
               .dice = "4  6 6 6 6  1 1  1",
               .rules = "battles = 'table'",
               .towns = "Ford C2 garrison=2"}};
  world.red()("move Van C2; attack Van C2; dice 1");
  EXPECT_EQ(world.red().army(), "Van C2 8");
  EXPECT_EQ(world.red().owner("C2"), "red");
  EXPECT_THAT(world.black().news(), Not(HasSubstr("Van")));
}

std::string rout_and(const std::string& commands) {
  return "result 1 winner Rome; result 1 sp Gaul Warband U1 0; result 1 sp Gaul Warband U2 0; " +
         commands;
}

TEST(Knockouts, ABrokenSideLosesItsFormationsTownsAndSuitUntilAnAmendment) {
  PowersWorld game{before_ford()};
  game.rome("move Legion C2; attack Legion C2");
  game.umpire(rout_and("result 1 send"));
  EXPECT_THAT(game.egypt.news(), HasSubstr("Gaul's army is broken, and Gaul is out."));
  EXPECT_FALSE(game.egypt.table().has_ending());
  EXPECT_EQ(game.gaul.army(), "");
  EXPECT_EQ(game.egypt.owner("H1"), "neutral");
  EXPECT_FALSE(any_of(cards_left(game.egypt.state().board.setting(), game.egypt.table()),
                      [](Card card) { return side_of(card) == wire::BLACK; }));
  EXPECT_THAT(game.rome.refused("treaty Gaul peace").message(), HasSubstr("out"));
  game.umpire("void 1 why");
  EXPECT_THAT(game.egypt.table().out(), IsEmpty());
  EXPECT_THAT(game.gaul.army(), AllOf(HasSubstr("Warband C2 4 2"), HasSubstr("Rear H3 4")));
  EXPECT_EQ(game.egypt.owner("H1"), "Gaul");
}

TEST(Knockouts, ASideThatIsAmendedOutAgainHearsNoMoreFromItsAlly) {
  PowersSpec spec = before_ford();
  spec.egypt = "Chariots B5 6";
  spec.treaties = "Gaul Egypt alliance";
  spec.towns += "; Mill E5";
  PowersWorld game{spec};
  game.rome("move Legion C2; attack Legion C2");
  game.umpire(rout_and("result 1 send; town Mill Egypt why; pause"));
  ASSERT_EQ(game.gaul.owner("E5"), "neutral");
  game.umpire("void 1 why");
  EXPECT_EQ(game.gaul.owner("E5"), "Egypt");
  game.umpire(rout_and("amend 1 why"));
  EXPECT_TRUE(is_out(game.egypt.table(), wire::BLACK));
  EXPECT_EQ(game.gaul.owner("E5"), "neutral");
}

TEST(Knockouts, TheCampaignEndsAtOnceWhenTheLastRivalIsAmendedOutAgain) {
  PowersWorld game{before_ford()};
  game.rome("move Legion C2; attack Legion C2");
  game.umpire(rout_and("result 1 send; void 1 why"));
  game.egypt("resign");
  ASSERT_FALSE(game.rome.table().has_ending());
  game.umpire(rout_and("amend 1 why"));
  EXPECT_EQ(game.rome.table().ending().winner(), wire::RED_WINS);
  game.umpire("void 1 why");
  EXPECT_FALSE(game.rome.table().has_ending());
}

/// Plays cards, and returns whose they were and in which turn.
Strings play_cards(PowersWorld& game, int count) {
  Strings played;
  for (int card = 0; card < count; ++card) {
    const wire::Table& table = game.umpire.table();
    const Side side = side_of(table.card());
    played.push_back(
        fmt::format("{} {}", side_name(game.umpire.state().board, side), table.turn().number()));
    game.world.side(side)("end");
  }
  return played;
}

/// Rome breaks Gaul on the first card of the second round, in which Gaul has the last.
void break_gaul_in_round(PowersWorld& game) {
  game.rome("move Legion C2");
  game.egypt("end");
  game.gaul("end");
  game.rome("attack Legion C2");
  game.umpire(rout_and("result 1 send"));
  ASSERT_TRUE(is_out(game.umpire.table(), wire::BLACK));
}

PowersSpec rounds_at_ford() {
  PowersSpec spec = before_ford();
  spec.cards = "Rome:4 Egypt:3 Gaul:2 Rome:K Egypt:Q Gaul:J Rome:9 Egypt:8";
  spec.rules += "; deal = 'one-each'";
  return spec;
}

TEST(Knockouts, ASideThatIsBackInTheSameRoundPlaysItsCardOnce) {
  PowersWorld game{rounds_at_ford()};
  break_gaul_in_round(game);
  game.umpire("void 1 why");
  game.umpire(rout_and("amend 1 why; void 1 why"));
  EXPECT_THAT(play_cards(game, 2), ElementsAre("Egypt 2", "Gaul 2"));
  EXPECT_THAT(play_cards(game, 3), testing::UnorderedElementsAre("Rome 3", "Egypt 3", "Gaul 3"));
  game.umpire("finish");
  EXPECT_THAT(audit_of(game.gaul).faults, IsEmpty());
}

TEST(Knockouts, ASideThatIsBackInALaterRoundWaitsForTheNextDeal) {
  PowersWorld game{rounds_at_ford()};
  break_gaul_in_round(game);
  game.egypt("end");
  game.umpire("void 1 why");
  EXPECT_THAT(play_cards(game, 2), ElementsAre("Rome 3", "Egypt 3"));
  EXPECT_THAT(play_cards(game, 3), testing::UnorderedElementsAre("Rome 4", "Egypt 4", "Gaul 4"));
}

TEST(Knockouts, TheLastSideLeftWins) {
  PowersWorld game{{.cards = "Gaul:2 Rome:2"}};
  game.gaul("resign");
  EXPECT_EQ(game.rome.card(), 2);
  game.egypt("resign");
  const wire::Ending& ending = game.rome.table().ending();
  EXPECT_EQ(ending.winner(), wire::RED_WINS);
  EXPECT_THAT(game.rome.table().out(), ElementsAre(wire::BLACK, wire::THIRD));
  EXPECT_EQ(part_of(ending, wire::THIRD).place(), 2);
  EXPECT_EQ(part_of(ending, wire::BLACK).place(), 3);
}

TEST(Knockouts, TheLastRivalToBreakIsOutLikeTheRest) {
  PowersWorld game{{.cards = "Rome:2 Rome:3"}};
  game.gaul("resign");
  game.umpire("sp Egypt Chariots U1 1 Plague");
  game.rome.attempt("end");
  EXPECT_EQ(game.rome.table().ending().winner(), wire::RED_WINS);
  EXPECT_THAT(game.rome.table().out(), ElementsAre(wire::BLACK, wire::THIRD));
}

TEST(Knockouts, AtALimitEverySideIsRankedByItsScore) {
  PowersWorld game{{.cards = "Rome:2", .towns = "Ford D4 Egypt points=2; Mill F4 Gaul"}};
  game.umpire("finish");
  const wire::Ending& ending = game.rome.table().ending();
  EXPECT_EQ(ending.winner(), wire::THIRD_WINS);
  EXPECT_EQ(ending.black().place(), 2);
  EXPECT_EQ(ending.red().place(), 3);
}

}  // namespace
}  // namespace vedette::test
