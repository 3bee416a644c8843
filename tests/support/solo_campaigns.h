#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "server/scenario/open_scenario.h"
#include "tests/support/world.h"

namespace vedette::test {

/// `side` is played against the bot. With none, one seat plays both sides.
inline journal::Founding played_alone(journal::Founding founding, std::string_view side = "") {
  scenario::set_solo(*founding.mutable_scenario(), side);
  return founding;
}

/// Starts play in a campaign whose only seat is "solo".
inline std::unique_ptr<World> solo_world(const ScenarioSpec& spec) {
  auto world = std::make_unique<World>(
      played_alone(founding_of(scenario_text(spec), script_text(spec))), spec.seed);
  world->seat("solo")("ready");
  return world;
}

}  // namespace vedette::test
