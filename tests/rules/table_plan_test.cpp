#include "common/battle/table_plan.h"

#include <set>

#include "client/seat/text/table_plan_text.h"
#include "server/scenario/files/built_ins.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

Battle attack_from(Area from, Area area) {
  Battle battle;
  battle.set_area(area);
  battle.set_attacker(wire::RED);
  battle.add_attackers()->set_area(from);
  battle.mutable_attackers(0)->set_formation("Van");
  battle.add_defenders()->set_area(area);
  return battle;
}

std::string plan_of(const ScenarioSpec& spec, const std::string& from, const std::string& area) {
  const Board board{founding_of(scenario_text(spec)).scenario().setting()};
  const Battle battle =
      attack_from(board.layout().parse(from).value(), board.layout().parse(area).value());
  return join(client::table_plan_sentences(board, battle, table_plan(board, battle)), "\n");
}

TEST(TablePlans, PutEachNeighbourWhereTheAttackerWouldSeeIt) {
  const ScenarioSpec spec{
      .towns = "Ford C2", .rows = "..*... ...... ..~...", .map = "roads = [['B2', 'C2', 'D2']]"};
  EXPECT_THAT(
      plan_of(spec, "B2", "C2"),
      AllOf(HasSubstr("North is on the attacker's left."), HasSubstr("Wood: a3"),
            HasSubstr("Sea: f3"), HasSubstr("Buildings: d2, c2."),
            HasSubstr("A road runs from d2 to d1, towards D2."), HasSubstr("Van comes on at d4.")));
  EXPECT_THAT(plan_of(spec, "D2", "C2"), AllOf(HasSubstr("North is on the attacker's right."),
                                               HasSubstr("Wood: f3"), HasSubstr("Sea: a3")));
}

TEST(TablePlans, ARiverRunsTheWayThatItDoesOnTheMap) {
  EXPECT_THAT(plan_of({.rows = "..=... ..=... ..=..."}, "B2", "C2"),
              HasSubstr("A river runs from a3 through c3 to f3"));
}

TEST(TablePlans, FitEverySizeOfTableOnEveryKindOfMap) {
  std::vector<journal::Founding> maps{
      founding_of(std::string{scenario::built_in_text("hundred-days")})};
  std::ranges::transform(kTestMaps, std::back_inserter(maps), test_map);
  for (int turn = 0; const journal::Founding& founding : maps) {
    const Board map{founding.scenario().setting()};
    for (const Area area : map.passable_areas()) {
      wire::Rules rules = map.rules();
      rules.set_table_size(
          static_cast<wire::Rules::TableSize>(++turn % wire::Rules::TableSize_ARRAYSIZE));
      const TablePlan plan =
          table_plan(map.with_rules(rules), attack_from(map.neighbours(area).front(), area));
      std::set<Point> squares;
      for (const TablePlan::Piece& piece : plan.pieces) {
        EXPECT_TRUE((Rect{0, 0, plan.squares.width, plan.squares.height}.contains(piece.square)));
        EXPECT_TRUE(squares.insert(piece.square).second);
      }
      EXPECT_GE(squares.size(), 3U);
      EXPECT_EQ(square_at(plan, plan.entries.at(0).spot).y, plan.squares.height - 1);
    }
  }
}

TEST(TablePlans, BothSidesGetTheSameOneInTheClubsSize) {
  const auto world = one_battle();
  world->umpire()("rule table_size 3x2");
  const auto plan = [](Peer& peer) { return peer("sheet 1").sheet.value().table_drawing.str(); };
  EXPECT_EQ(plan(world->red()), plan(world->black()));
  EXPECT_THAT(plan(world->red()), HasSubstr("3 by 2 feet, in squares of 6 inches"));
}

}  // namespace
}  // namespace vedette::test
