#pragma once

#include "common/base/words.h"
#include "common/terms/sides.h"
#include "proto/journal/record.pb.h"

/// Campaigns of any size, up to the stated limits.
namespace vedette::test {

/// Two armies on open ground, each in its own half, so that their marches never meet. The first
/// card is Red's, and every card gives each formation a step.
struct Armies {
  int formations = 20;
  int units = 4;
  /// The map's width and height.
  int side = 128;
  /// Of each unit's name.
  int letters = 8;
};
journal::Founding founding_of(const Armies& armies);
/// Commands that send every formation of the side that many areas east.
Strings marches_of(const Armies& armies, Side side, int distance);

/// The built-in ladder with no last round, and platoons called P1, P2 and so on.
struct League {
  int platoons = 8;
  /// Rosters are made up to this many lines, with names of that many letters.
  int lines = 0;
  int letters = 8;
};
journal::Founding founding_of(const League& league);

}  // namespace vedette::test
