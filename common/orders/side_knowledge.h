#pragma once

#include <string_view>

#include "common/battle/battles.h"
#include "common/map/board.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// All that one side knows. Legality is a function of this alone, so a refusal cannot leak.
struct SideKnowledge {
  const Board& board;
  const wire::Table& table;
  const wire::Army& army;
  const Battles& battles;
  /// The only one whose formations may be given orders. With none, all may.
  std::string_view command{};
};

inline SideKnowledge knowledge_of(const Board& board, const wire::View& view,
                                  std::string_view command = {}) {
  return {board, view.table(), view.army(), view.battles(), command};
}

}  // namespace vedette
