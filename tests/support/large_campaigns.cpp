#include "tests/support/large_campaigns.h"

#include <fmt/format.h>

#include "common/map/grid_areas.h"
#include "common/platoon/items.h"
#include "common/protocol/repeated.h"
#include "server/scenario/open_scenario.h"
#include "tests/support/scenario_spec.h"

namespace vedette::test {
namespace {

Area start_of(const LargeArmies& armies, Side side, int formation) {
  const int rows = armies.side / 2 - 1;
  return area_at(formation / rows, formation % rows + (side == wire::RED ? 0 : rows + 2));
}

std::string long_name(int number, int letters) {
  return fmt::format("{:x<{}}", fmt::format("U{}", number), letters);
}

}  // namespace

journal::Founding founding_of(const LargeArmies& armies) {
  journal::Founding founding = founding_of(scenario_text({.rules = "max_packs = 1000; jokers = 0"}),
                                           script_text({.cards = "AH"}));
  journal::Scenario& scenario = *founding.mutable_scenario();
  wire::Map& map = *scenario.mutable_setting()->mutable_map();
  map.set_columns(armies.side);
  map.set_rows(armies.side);
  while (map.terrain_size() < armies.side * armies.side) {
    map.add_terrain(wire::OPEN);
  }
  map.mutable_towns(1)->set_area(area_at(0, armies.side - 1));
  wire::Rules& rules = *scenario.mutable_setting()->mutable_rules();
  rules.clear_card_points();
  for (int rank = 0; rank < 13; ++rank) {
    rules.add_card_points()->set_kind(wire::Grant::EACH);
  }
  for (const Side side : kColours) {
    Repeated<wire::Troops>& army =
        side == wire::RED ? *scenario.mutable_red() : *scenario.mutable_black();
    const wire::Unit model = army[0].units(0);
    army.Clear();
    for (int formation = 0; formation < armies.formations; ++formation) {
      wire::Troops& troops = *army.Add();
      troops.set_formation(fmt::format("F{}", formation + 1));
      troops.set_area(start_of(armies, side, formation));
      for (int unit = 1; unit <= armies.units; ++unit) {
        (*troops.add_units() = model).set_name(long_name(unit, armies.letters));
      }
    }
  }
  return founding;
}

Strings marches_of(const LargeArmies& armies, Side side, int distance) {
  Strings commands;
  for (int formation = 0; formation < armies.formations; ++formation) {
    const Area start = start_of(armies, side, formation);
    commands.push_back(fmt::format("march F{} {}", formation + 1,
                                   area_name(area_at(column_of(start) + distance, row_of(start)))));
  }
  return commands;
}

journal::Founding founding_of(const LargeLadder& league) {
  journal::Founding founding;
  journal::Scenario& scenario = *founding.mutable_scenario() =
      scenario::open_scenario("ladder").scenario;
  founding.set_name(scenario.setting().name());
  scenario.mutable_setting()->mutable_rules()->set_rounds(0);
  for (wire::Faction& faction :
       *scenario.mutable_setting()->mutable_platoons()->mutable_factions()) {
    while (faction.base_size() < league.lines) {
      *faction.add_base() =
          make_item(long_name(faction.base_size(), league.letters), Item::SPECIALIST);
    }
  }
  const Repeated<wire::Enlistment> models = scenario.platoons();
  scenario.clear_platoons();
  for (int number = 1; number <= league.platoons; ++number) {
    (*scenario.add_platoons() = models[number % models.size()])
        .set_platoon(fmt::format("P{}", number));
  }
  return founding;
}

}  // namespace vedette::test
