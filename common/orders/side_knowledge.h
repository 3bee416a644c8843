#pragma once

#include <string_view>

#include "common/battle/battles.h"
#include "common/map/board.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// Refers to everything that one side knows. Legality is a function of this alone, so a refusal
/// cannot leak a secret.
struct SideKnowledge {
  const Board& board;
  const wire::Table& table;
  const wire::Army& army;
  const Battles& battles;
  /// The only command whose formations may be given orders. If it is empty, all may.
  std::string_view command{};
};

inline SideKnowledge knowledge_of(const Board& board, const wire::View& view,
                                  std::string_view command = {}) {
  return {board, view.table(), view.army(), view.battles(), command};
}

}  // namespace vedette
