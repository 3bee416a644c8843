// What a seat is shown: text, JSON, sheets and the history.
#include <sstream>

#include "client/seat/text/sheet.h"
#include "client/seat/text/view_json.h"
#include "client/seat/text/view_text.h"
#include "server/publish/history.h"
#include "tests/support/map_campaigns.h"
#include "tests/support/realm_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

Json json_of(const Peer& peer) {
  return client::view_json(peer.state().board, peer.view(), {});
}

TEST(ViewText, ShowsTheMapTheCardAndWhatItAllows) {
  World world{{.red = "Van B2 4; Rear A2 1; Mate A2 1",
               .black = "Foe C2 9",
               .cards = "2H black-joker JH",
               .dice = "4 1",
               .rules = "corners = false",
               .rows = "~~*=.. ...... ^....."}};
  world.red()("move Van C2");
  EXPECT_EQ(join(client::view_text(world.red().state().board, world.red().view(), {}, false), "\n"),
            R"(Card 3, for Red. Jack of Hearts: 2 points. Pack 1 of 2, 51 cards left.
Black is frozen for 2 more cards.
Score: Red 3, Black 3. It ends after 10 battles (0 fought), after 2 packs or when an army is down to 50%.
    A     B     C     D     E     F
  1 ~     ~     *     =     .     .
  2 @rR2+ .R1   .?    .     .     @b
  3 ^     .     .     .     .     .
Red, 6 SP:
  R1 Van at B2, 4 SP, watching C2: can move to C2 or B3, or attack C2
  R2 Rear at Westbury (A2), 1 SP: can move to B2
  R3 Mate at Westbury (A2), 1 SP: can move to B2
Sighted at C2 2 cards ago: 9 SP)");
}

TEST(ViewJson, HasTheFieldsThatScriptsRelyOn) {
  World world{{.red = "Van A1 4",
               .black = "Foe B1 9",
               .cards = "2H 7D",
               .dice = "6",
               .rules = "corners = false",
               .towns = "Ford C1"}};
  world.red()("move Van B1");
  const Json expected = Json::parse(
      R"({"side": "red", "phase": "cards", "points": 1, "frozen": {"red": 0, "black": 0},
      "card": {"number": 2, "name": "7D", "side": "red", "allows": {"kind": "points", "points": 1}},
      "formations": [{"name": "Van", "number": 1, "side": "red", "command": null, "commander": null, "garrison": false,
                      "stance": "steady", "area": "A1", "status": "watching", "target": "B1", "finished": false,
                      "units": [{"name": "U1", "type": "infantry", "sp": 4, "quality": "average", "tags": []}]}],
      "sightings": [{"area": "B1", "card": 1, "troops": [
          {"name": "U1", "type": "infantry", "sp": 9, "quality": "average", "tags": [], "formation": "Foe"}]}],
      "towns": {"A2": "red", "F2": "black", "C1": null},
      "steps": [{"verb": "move", "formation": "Van", "area": "B1", "cost": 1},
                {"verb": "attack", "formation": "Van", "area": "B1", "cost": 1},
                {"verb": "move", "formation": "Van", "area": "A2", "cost": 1}],
      "battles": [], "scripted": true})");
  for (const auto& [field, value] : expected.items()) {
    EXPECT_EQ(json_of(world.red())[field], value) << field;
  }
  EXPECT_EQ(json_of(world.umpire())["formations"].size(), 2U);
  world.black()("resign");
  EXPECT_EQ(json_of(world.red())["winner"], "red");
  EXPECT_EQ(json_of(world.red())["revealed"][1]["name"], "Foe");
}

TEST(Sheet, HasTheGroundTheAttackAndBothForces) {
  World world{{.red = "Van B1 5 3; Rear A1 9",
               .black = "Foe C2 4",
               .cards = "2H 3H",
               .dice = "1",
               .rules = "battles = 'table'",
               .towns = "Ford C2",
               .rows = ".*~... ...=.. ......"}};
  world.red()("move Van C2");
  EXPECT_EQ(join(world.black()("sheet 1").text, "\n"), R"(Battle 1 at Ford (C2)
Test, card 2. Black's sheet.

Black defends C2 (Ford, town).
Red's Van attacks from the north-west, out of B1 (woods).
The attack is a blunder: Red advanced without knowing what lay ahead.

The ground, with north at the top:
  B1 woods [Red]        | C1 sea                | D1 open ground
  B2 open ground        | C2 Ford, town [Black] | D2 river
  B3 open ground        | C3 open ground        | D3 open ground

The table is 6 by 4 feet, in squares of 12 inches. Row 1 is the edge of Black, and row 4 that of Red, with column a on its left. North is behind the attacker.
Buildings: d2, c2. Wood: f4, f3. Hill: f2. Sea: d4.
A river runs from a4 through a3 to a1, with a bridge wherever a road or a track crosses it.
A road runs from d2 to f4, towards B1.
A road runs from d2 to a1.
Van comes on at f4.

Black, defending: 4 SP. Exhaustion point: 2 SP lost.
  Foe, at C2
    U1 (infantry)   4 SP  [ ][ ][ ][ ]

Red, attacking: 8 SP. Exhaustion point: 3 SP lost.
  Van, at B1
    U1 (infantry)   5 SP  [ ][ ][ ][ ][ ]
    U2 (infantry)   3 SP  [ ][ ][ ]

Winner:  [ ] Red   [ ] Black   [ ] Draw
Tick a box for each SP lost. Afterwards, report battle 1 with the winner and the SP that each unit has left.)");
  EXPECT_THAT(world.umpire()("sheet 1").text, Contains("Test, card 2. Umpire's sheet."));
  EXPECT_EQ(world.add_seat("spectator", "Gallery").refused("sheet 1").code(), Refusal::NOT_ALLOWED);
}

TEST(Sheet, KeepsUsersTextAsTextInHtml) {
  const auto world = one_battle();
  world->umpire()("add-unit red Van <script> \"a&b\" 2 why");
  const std::string html = client::sheet_html(client::make_sheet(
      world->red().state().board, "<img>", wire::RED_SIDE, world->red().view().battles(0)));
  EXPECT_THAT(html, AllOf(HasSubstr("&#60;script&#62; <small>a&#38;b</small>"),
                          HasSubstr("<i></i><i></i><i></i><i></i><i></i></td>"),
                          Not(HasSubstr("<script")), Not(HasSubstr("<img"))));
}

TEST(History, CsvCellsCannotBecomeFormulas) {
  World world{{.cards = "2H"}};
  world.add_seat("red", "=1+1")("tell side a \"quote\", and a comma");
  std::ostringstream csv;
  publish::write_history(csv, *host::Campaign::load(world.storage().stored()), wire::RED_SIDE,
                         publish::HistoryFormat::kCsv);
  EXPECT_THAT(
      csv.str(),
      AllOf(StartsWith("\uFEFFnumber,time,card,kind,by,text\r\n"),
            testing::EndsWith(
                R"(,1,said,"'=1+1","'=1+1 (Red) says to Red only: a ""quote"", and a comma")"
                "\r\n")));
}

TEST(Reports, EveryKindOfFactHasASentenceAndAJsonForm) {
  const auto world = one_battle();
  World realm{{.more = with_gold("") + sure_table("when = 'umpire';for = 'side'",
                                                  "choose = [{ text = 'Yes' }, { text = 'No' }]")}};
  const Board& board = realm.red().state().board;
  const google::protobuf::OneofDescriptor& kinds =
      *wire::Fact::descriptor()->FindOneofByName("kind");
  for (int kind = 0; kind < kinds.field_count(); ++kind) {
    wire::Report report;
    wire::Fact::GetReflection()->MutableMessage(report.mutable_fact(), kinds.field(kind));
    if (report.fact().has_battle_opened()) {
      *report.mutable_fact()->mutable_battle_opened() = world->red().view().battles(0);
    }
    if (report.fact().has_card_turned()) {
      report.mutable_fact()->mutable_card_turned()->set_card(wire::CARD_AH);
    }
    if (report.fact().has_siege()) {
      report.mutable_fact()->mutable_siege()->set_town(board.towns()[0].area());
    }
    if (report.fact().has_dilemma()) {
      report.mutable_fact()->mutable_dilemma()->set_table("Omen");
    }
    if (report.fact().has_decided()) {
      report.mutable_fact()->mutable_decided()->mutable_dilemma()->set_table("Omen");
      report.mutable_fact()->mutable_decided()->set_option(1);
    }
    const Json json = report_json(board, report);
    EXPECT_TRUE(json.at(kinds.field(kind)->name()).is_object());
    EXPECT_THAT(json["text"].get<std::string>(), Not(HasSubstr("newer Vedette"))) << json["kind"];
  }
}

}  // namespace
}  // namespace vedette::test
