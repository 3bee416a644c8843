#pragma once

#include "common/base/words.h"
#include "common/protocol/sides.h"
#include "proto/journal/record.pb.h"

// These make campaigns of any size, up to the stated limits.
namespace vedette::test {

/// Two armies on open ground, each in its own half, so that their marches never meet. The first
/// card is Red's, and every card gives each formation a step.
struct LargeArmies {
  int formations = 20;
  int units = 4;
  /// This is the map's width and its height.
  int side = 128;
  /// This is the length of each unit's name.
  int letters = 8;
};
journal::Founding founding_of(const LargeArmies& armies);
/// Returns commands that send every formation of the side that many areas east.
Strings marches_of(const LargeArmies& armies, Side side, int distance);

/// The built-in ladder with no last round, and platoons called P1, P2 and so on.
struct LargeLadder {
  int platoons = 8;
  /// Rosters are made up to this many lines, with names of that many letters.
  int lines = 0;
  int letters = 8;
};
journal::Founding founding_of(const LargeLadder& league);

}  // namespace vedette::test
