#pragma once

#include <string>

#include "tests/support/world.h"

namespace vedette::test {

/// Returns all that an amendment answers for: each formation's area and strength, the pools, who
/// holds each town and is believed to, and the rosters. Each has a line, so that a difference reads
/// well.
Strings armies_text(const Board& board, const wire::Truth& truth, const wire::League& league = {});

inline Strings armies_text(const Peer& umpire) {
  return armies_text(umpire.state().board, umpire.view().truth(), umpire.table().league());
}

/// Returns the lines that only one of the two has, each after "<" or ">". The text is empty if they
/// are the same.
std::string difference_between(const Strings& one, const Strings& other);

}  // namespace vedette::test
