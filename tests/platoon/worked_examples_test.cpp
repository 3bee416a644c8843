// The rules' six worked examples, each with exactly its dice.
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/platoon_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

/// One game of a worked example: its dice, its result and the roster that is expected.
struct ExampleGame {
  std::string muster_dice;
  /// Alpha's roster after that muster.
  std::string roster;
  /// The example ends with the muster of a game that has no result.
  std::string result{};
  std::string result_dice{};
  std::string reward{};
  std::string reward_dice{};
  /// If this is set, two other platoons play first, and Alpha's roster must then still be this.
  std::string after_absence{};
};

/// Alpha meets a fresh opponent in each game, so that only one more die is rolled: its 3 on
/// table 1.
void play_example(const std::vector<ExampleGame>& games, const std::string& alpha = "") {
  constexpr const char* kFoeKit =
      "kit = [{ name = 'cTank', kind = 'vehicle' }, { name = 'cHMG', kind = 'hmg' }, { name = "
      "'cLorry', kind = 'transport' }]";
  std::string platoons =
      typed_platoon("Alpha", alpha) + typed_platoon("Left") + typed_platoon("Right");
  std::string dice = alpha.empty() ? "3 3" : "";
  for (std::size_t number = 0; const ExampleGame& game : games) {
    platoons += typed_platoon(fmt::format("Foe{}", number++), kFoeKit);
    dice += fmt::format(" {} {} 3 {} {}", game.after_absence.empty() ? "" : "3 3", game.muster_dice,
                        game.result_dice, game.reward_dice);
  }
  // The script has one die more than the example, to show that it is not used.
  const journal::Founding founding =
      founding_of(drill_ladder_text(platoons), script_text({.dice = dice + " 1"}));
  World world{founding, 1};
  for (std::size_t number = 0; const ExampleGame& game : games) {
    SCOPED_TRACE(fmt::format("game {}", number + 1));
    if (!game.after_absence.empty()) {
      play_game(world, "Left vs Right", "winner draw");
      EXPECT_EQ(roster_summary(world.seat("Alpha"), "Alpha"), game.after_absence);
    }
    world.umpire()(fmt::format("fixture Alpha vs Foe{}", number++));
    ASSERT_EQ(roster_summary(world.seat("Alpha"), "Alpha"), game.roster);
    if (!game.result.empty()) {
      report_game(world, world.umpire().view().battles(0).number(), game.result);
    }
    if (!game.reward.empty()) {
      world.seat("Alpha")("reward Alpha " + game.reward);
    }
  }
  EXPECT_EQ(world.scripted_dice_used(), founding.script().dice_size() - 1);
}

TEST(WorkedExample, VehiclesTransportAndLateArrival) {
  play_example(
      {{"3", "Reg Vet/Reg/Irr", "winner draw; lost Alpha AC1; lost Alpha T1; lost Alpha T2"},
       {"3", "Reg Vet/Reg/Irr; out AC1 T1 T2; late 1", "winner draw; lost Alpha T3"},
       {"3 3", "Reg Vet/Reg/Irr; out AC1 T3", "winner draw"},
       {"4 3", "Reg Vet/Reg/Irr", "winner draw; lost Alpha T1; lost Alpha T2; lost Alpha T3"},
       {"3", "Reg Vet/Reg/Irr; out T1 T2 T3; late 2", "winner draw"},
       {"3", "Reg Vet/Reg/Irr"}});
}

TEST(WorkedExample, MortarHmgAndArtillery) {
  play_example(
      {{"3", "Reg Vet/Reg/Irr", "winner draw; lost Alpha M1; lost Alpha H1; lost Alpha G1"},
       {"4 3 4 3", "Reg Vet/Reg/Irr; out H1 G1; extra Lent mortar",
        "winner draw; lost Alpha Lent mortar"},
       {"1 3", "Reg Vet/Reg/Irr; out H1", "winner draw; lost Alpha G1"},
       {"6 3 3", "Reg Vet/Reg/Irr; out G1", "winner draw"},
       {"3", "Reg Vet/Reg/Irr"}});
}

TEST(WorkedExample, SectionReplacementAndAllFourRewards) {
  play_example(
      {{"3", "Reg Vet/Reg/Irr", "winner Alpha; lost Alpha S1; lost Alpha S2; lost Alpha S3", "4",
        "section S2"},
       {"3", "Reg Vet/Vet/Irr", "winner Alpha; lost Alpha S1; lost Alpha S2", "3 6", "section S1"},
       {"3", "Reg Vet/Vet/Irr", "winner Alpha", "", "commander"},
       {"3", "Vet Vet/Vet/Irr", "winner Alpha", "", "specialist Medic"},
       {"3", "Vet Vet/Vet/Irr; extra Medic", "winner Alpha", "", "roll", "6"},
       {"3", "Vet Vet/Vet/Irr; extra T4 Medic"}});
}

TEST(WorkedExample, CapturedKit) {
  play_example(
      {{"3", "Reg Vet/Reg/Irr", "winner Alpha; captured Alpha Foe0 cTank; captured Alpha Foe0 cHMG",
        "", "commander"},
       {"3", "Vet Vet/Reg/Irr; extra cTank cHMG", "winner Foe1; captured Alpha Foe1 cLorry"},
       {"4 3 3", "Vet Vet/Reg/Irr; extra cTank cLorry; streak 1",
        "winner draw; lost Alpha cLorry; lost Alpha T1"},
       {"5 3", "Vet Vet/Reg/Irr; out T1; extra cTank", "winner draw"},
       {"1 3", "Vet Vet/Reg/Irr"}});
}

TEST(WorkedExample, FourDefeatsAndTheSack) {
  play_example({{"3", "Reg Vet/Reg/Irr", "winner Foe0"},
                {"3", "Reg Vet/Reg/Irr; streak 1", "winner Foe1"},
                {"3", "Irr Vet/Reg/Irr; streak 2", "winner Foe2; captured Alpha Foe2 cHMG"},
                {"3", "Raw Raw/Reg/Irr; extra cHMG; streak 3",
                 "winner Foe3; lost Alpha AC1; lost Alpha T1; lost Alpha T2", "3 3"},
                {"3", "Reg Vet/Reg/Irr", "winner Foe4"},
                {"3", "Reg Vet/Reg/Irr; streak 1"}});
}

TEST(WorkedExample, DrawAbsenceCommanderFloorAndNoVeteranLeft) {
  play_example({{"3", "Irr Vet/Reg/Irr", "winner Foe0"},
                {"3", "Irr Vet/Reg/Irr; streak 1", "winner draw"},
                {"3", "Irr Vet/Reg/Irr", "winner Foe2; lost Alpha AC1"},
                {.muster_dice = "3",
                 .roster = "Irr Vet/Reg/Irr; out AC1; streak 1",
                 .result = "winner Foe3",
                 .after_absence = "Irr Vet/Reg/Irr; out AC1; streak 1"},
                {"2 3", "Raw Vet/Reg/Irr; out AC1; streak 2", "winner Foe4; lost Alpha S1", "2"},
                {"5 3", "Raw Reg/Reg/Irr; streak 3", "winner Alpha", "", "commander"},
                {"3", "Irr Reg/Reg/Irr"}},
               "commander = 'irregular'");
}

}  // namespace

}  // namespace vedette::test
