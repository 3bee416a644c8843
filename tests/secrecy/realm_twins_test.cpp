// Twin campaigns differ only in Red's resources, events, tags and throws. Black must get the same
// bytes.
#include "tests/secrecy/transcripts.h"
#include "tests/support/realm_campaigns.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

Strings what_black_hears_of_a_realm(bool is_twin) {
  World world{{.red = is_twin ? "Van A2 30 tags=['Hired']" : "Van A2 30",
               .cards = "KH KS QH QS JH JS",
               .dice = is_twin ? "6" : "1",
               .towns = "Mint B1 red yields={Gold=2}",
               .more = with_gold(fmt::format(
                   "start = {{ red = {}, black = 9 }};upkeep = {{ cost = 1, per_sp = 10, "
                   "loss_percent = 10 }};"
                   "[[recruits]];name = 'Bows';type = 'infantry';sp = 2;cost = {{ Gold = 3 "
                   "}};[tables.Omen];when = 'umpire';for = 'side';dice = 'd6';"
                   "entries = [{{ roll = '1-5', text = 'Calm' }}, {{ roll = 6, text = 'Envoys', "
                   "give_tag = 'Holy', target = 'one town', "
                   "choose = [{{ text = 'Pay', resources = {{ Gold = '-d3' }} }}, {{ text = "
                   "'Refuse', sp = -1 }}] }}]",
                   is_twin ? 60 : 0))}};
  world.umpire()("roll-table Omen red");
  world.red()(is_twin ? "recruit Bows Westbury; spend Gold 2 spies; throw secret 3d6 spies; end"
                      : "end");
  world.black()("throw 2d6 forage; end");
  world.red()(is_twin ? "decide 1 1; recruit Bows Mint; end" : "end");
  world.umpire()("roll-table Omen black");
  world.black()("end");
  world.restart();
  request_everything(world.black());
  return all_sent_to(world.black());
}

TEST(Twins, TheEnemyLearnsNothingOfResourcesEventsTagsOrSecretThrows) {
  expect_same(what_black_hears_of_a_realm(false), what_black_hears_of_a_realm(true));
}

Strings what_a_cut_off_side_hears(const std::string& enemy) {
  World world{{.red = "Van E2 6",
               .black = enemy,
               .cards = kRedCards,
               .rules = "supply_range = 5;attrition = 1;supply_cut = true",
               .rows = "~~~~~~ ...... ~~~~~~",
               .more = "[calendar];cards_per_turn = 1"}};
  world.red()("end; end");
  EXPECT_THAT(world.red().news(), HasSubstr("cut the supply"));
  request_everything(world.red());
  return all_sent_to(world.red());
}

TEST(Twins, CutSupplyDoesNotSayWhereOrByWhat) {
  expect_same(what_a_cut_off_side_hears("Foe B2 12"), what_a_cut_off_side_hears("Host D2 9 9"));
}

}  // namespace
}  // namespace vedette::test
