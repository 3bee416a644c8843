// Checks that a command's declaration gives its help, form and menu entry, and that every order,
// ruling and house rule is declared and is in the manual.
#include <set>
#include <string>

#include "client/seat/commands/interpreter.h"
#include "client/seat/commands/menu.h"
#include "common/rulebook/house_rules.h"
#include "tests/support/platoon_campaigns.h"
#include "tests/support/powers_world.h"
#include "tests/support/realm_campaigns.h"
#include "tests/support/testing.h"
#include "tests/support/world.h"

namespace vedette::test {
namespace {

std::string labels_after(const Peer& peer, const std::string& line) {
  return join(texts_of(client::fields_after(peer.state(), line), &client::FormField::label), ", ");
}

TEST(Declarations, GiveTheHelp) {
  const auto world = drill_ladder("Alpha Bravo");
  EXPECT_THAT(world->umpire()("help correct").text.front(),
              "correct PLATOON (add KIND NAME [CLASS] | remove ITEM | rename ITEM NAME | class "
              "ITEM CLASS | out ITEM | back ITEM | defeats N | late N) REASON");
  EXPECT_THAT(world->umpire()("help rule").text.front(), StartsWith("rule [KEY VALUE [REASON]] "));
  EXPECT_THAT(world->umpire()("help muster").text.front(),
              StartsWith("muster [PLATOON|all [FILE.html]]"));
}

TEST(Declarations, GiveTheFormForWhateverIsLeftOfALine) {
  World world{{}};
  EXPECT_EQ(labels_after(world.umpire(), "sp"), "Side, Formation, Unit, SP, Reason");
  EXPECT_EQ(labels_after(world.umpire(), "sp red Van"), "Unit, SP, Reason");
  EXPECT_EQ(labels_after(world.umpire(), "seat add"), "Role, Name");
  EXPECT_EQ(labels_after(world.umpire(), "as red transfer"), "Unit, From, To");
  EXPECT_EQ(labels_after(world.umpire(), "resume"), "");
  const auto ladder = drill_ladder("Alpha Bravo");
  EXPECT_EQ(labels_after(ladder->umpire(), "correct Alpha add section"), "Name, Class, Reason");
}

TEST(Declarations, GiveEachModeItsMenuOfRulings) {
  const auto ladder = drill_ladder("Alpha Bravo");
  EXPECT_THAT(
      texts_of(client::rulings_menu(ladder->umpire().state()).items, &client::MenuItem::label),
      ElementsAre("Battle results", "Pair a round", "Make a fixture", "Make a team game",
                  "Add a platoon", "Add one with its own faction", "Pause", "Resume", "Start",
                  "Announce", "Add a seat", "Reissue a code", "Revoke a code",
                  "Change a house rule", "End the ladder", "Reopen the ladder"));
}

/// Returns the names of the kinds of `Message` that are not among the given messages.
template <typename Message>
Strings kinds_lacking(const std::vector<Message>& given) {
  const google::protobuf::OneofDescriptor& kinds = *Message::descriptor()->FindOneofByName("kind");
  Strings lacking;
  for (int index = 0; index < kinds.field_count(); ++index) {
    if (find_by(given, &Message::kind_case, kinds.field(index)->number()) == nullptr) {
      lacking.emplace_back(kinds.field(index)->name());
    }
  }
  return lacking;
}

TEST(Declarations, EveryKindOfOrderAndRulingCanBeTyped) {
  const auto ladder = drill_ladder("Alpha Bravo");
  ladder->umpire()("fixture Alpha vs Bravo");
  World map{{.red = "Van B2 4 command='Ney'"}};
  std::vector<wire::Order> orders;
  std::vector<umpire::Ruling> rulings;
  const auto type = [&](const Peer& peer, const std::string& lines) {
    for (const std::string& line : split(lines, ';')) {
      const wire::Request request = peer.request_for(line);
      orders.push_back(request.order());
      ASSERT_TRUE(rulings.emplace_back().ParseFromString(request.ruling()));
    }
  };
  type(map.red(),
       "place Van A1; transfer U1 Van Van; ready; move Van A1; end; resign; march Van A1; auto; "
       "detach Van Part U1; merge Van Van; rename Van Main; replace Van 1; retreat Van A1; "
       "hold Van; seal; away");
  type(ladder->seat("Alpha"), "dice 1; retire");
  type(map.umpire(),
       "start; pause; resume; as red end; announce hello; disclose red Van; finish; relocate red "
       "Van A1; sp red Van U1 1; add-unit red Van U2 foot 1; remove-formation red Van; town A2 "
       "red; amend 1; void 1; rewind 1; seat add red Aide; rule jokers 0; engage red Van C2; "
       "assign red Van Ney; run; extend 1d; seat bot red");
  type(ladder->umpire(),
       "dice 1; retire Alpha; fixture Alpha vs Bravo; round; add-platoon Delta Drill; correct "
       "Alpha late 1");
  const PowersWorld powers{{}};
  type(powers.rome, "treaty Gaul peace");
  type(powers.umpire, "set-treaty Rome Gaul peace");
  World realm{
      {.cards = kRedCards,
       .more =
           with_gold(
               "start = 5;[[recruits]];name = 'Bows';type = 'foot';sp = 1;cost = { Gold = 1 }") +
           sure_table("when = 'turn';for = 'side'",
                      "choose = [{ text = 'Yes' }, { text = 'No' }]")}};
  type(realm.red(), "spend Gold 1 wine; recruit Bows Westbury; decide 1 1");
  type(realm.umpire(), "set-resource red Gold 1; roll-table Omen; tag red Van add Brave");
  EXPECT_THAT(kinds_lacking(orders), IsEmpty()) << "Declare its command, and type it here.";
  EXPECT_THAT(kinds_lacking(rulings), IsEmpty()) << "Declare its command, and type it here.";
}

TEST(Declarations, EveryCommandIsInTheManual) {
  const std::string manual = source_file("docs/reference/player-commands.md") +
                             source_file("docs/reference/umpire-commands.md");
  for (const Audience audience : {wire::RED_SIDE, wire::UMPIRE}) {
    for (const client::CommandSpec* command : client::grammar_for(audience)) {
      EXPECT_TRUE(manual.find(fmt::format("`{}", command->name)) != std::string::npos)
          << command->name;
    }
  }
}

TEST(Declarations, EveryHouseRuleHasARowAndIsInTheManual) {
  std::set<std::string> keys;
  // The row of the deadline serves both of its fields, and only event tables change step costs.
  std::set<int> fields{wire::Rules::kWeeklyDeadlineFieldNumber,
                       wire::Rules::kCostChangesFieldNumber};
  for (int mode = 0; mode < wire::Setting::Mode_ARRAYSIZE; ++mode) {
    wire::Setting setting;
    setting.set_mode(static_cast<wire::Setting::Mode>(mode));
    for (const auto& [key, value] : rule_settings(setting)) {
      keys.insert(key.substr(0, key.find('.')));
    }
    for (const HouseRule& rule : house_rules_of(mode_of(setting))) {
      fields.insert({rule.field, rule.other_choice});
    }
  }
  const std::string manual = source_file("docs/reference/house-rules.md");
  for (int index = 0; index < wire::Rules::descriptor()->field_count(); ++index) {
    const auto* field = wire::Rules::descriptor()->field(index);
    EXPECT_TRUE(keys.contains(std::string{field->name()}) || fields.contains(field->number()))
        << field->name() << " has no row in house_rules.cpp";
  }
  for (const std::string& key : keys) {
    EXPECT_TRUE(manual.find(key) != std::string::npos) << key << " is not in the manual";
  }
}

}  // namespace
}  // namespace vedette::test
