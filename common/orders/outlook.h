#pragma once

#include "common/battle/battles.h"
#include "common/map/board.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// All that one side knows. Legality is a function of this alone, so a refusal cannot leak.
struct Outlook {
  const Board& board;
  const wire::Table& table;
  const wire::Army& army;
  const Battles& battles;
};

inline Outlook outlook_of(const Board& board, const wire::View& view) {
  return {board, view.table(), view.army(), view.battles()};
}

}  // namespace vedette
