#pragma once

#include <memory>
#include <string>

#include "tests/support/world.h"

namespace vedette::test {

/// Red's Van (5 and 3 SP) has attacked Black's Foe (4 and 2 SP) in Black's town of Ford at C2, on
/// card 2, and the battle waits for the table. Each side has a formation to spare. Black has the
/// next two cards, and then Red.
inline std::unique_ptr<World> one_battle(const std::string& rules = "") {
  auto world = std::make_unique<World>(
      ScenarioSpec{.red = "Van B2 5 3; Rear A1 9",
                   .black = "Foe C2 4 2; Aid F1 9",
                   .cards = "2H 3H QS JS QH 2S 3S 4S",
                   .dice = "4",
                   .rules = "battles = 'table'" + (rules.empty() ? "" : ";" + rules),
                   .towns = "Ford C2 black"});
  world->red()("move Van C2; attack Van C2");
  return world;
}

}  // namespace vedette::test
