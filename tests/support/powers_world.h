#pragma once

#include <cstdint>
#include <string>

#include "tests/support/world.h"

namespace vedette::test {

/// A scenario of three sides in a few words. The fields have the forms of a `ScenarioSpec`.
///
///       A B C D E F G H
///     1 R . . . . . . G     R Roma, G Alesia and E Thebes, the capitals
///     2 . . . . . . . .
///     3 . . . . . . . .
///     4 . . . . . . . .
///     5 . . . . . . . .
///     6 E . . . . . . .
struct PowersSpec {
  std::string rome = "Legion B2 5 3";
  std::string gaul = "Warband G2 4 2";
  std::string egypt = "Chariots B5 6";
  /// "Rome Gaul peace; Rome Egypt alliance locked=true" is two treaties.
  std::string treaties{};
  std::string cards{};
  std::string dice{};
  std::string rules{};
  std::string towns{};
  std::uint32_t seed = 1;
};

std::string powers_text(const PowersSpec& spec);

/// Holds a campaign in which every side has said that it is ready.
class PowersWorld {
 public:
  explicit PowersWorld(const PowersSpec& spec);

  World world;
  Peer& rome = world.seat("Rome");
  Peer& gaul = world.seat("Gaul");
  Peer& egypt = world.seat("Egypt");
  Peer& umpire = world.umpire();
};

}  // namespace vedette::test
