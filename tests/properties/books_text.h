#pragma once

#include <string>

#include "tests/support/world.h"

namespace vedette::test {

/// All that an amendment answers for: each formation's place and books, the pools, who holds each
/// town and is believed to, and the rosters. It has a line for each, so that a difference reads
/// well.
Strings books_text(const Board& board, const wire::Truth& truth, const wire::League& league = {});

inline Strings books_text(const Peer& umpire) {
  return books_text(umpire.state().board, umpire.view().truth(), umpire.table().league());
}

/// The lines that only one of the two has, each after "<" or ">". Empty if they are the same.
std::string difference_between(const Strings& one, const Strings& other);

}  // namespace vedette::test
