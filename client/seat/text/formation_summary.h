#pragma once

#include <string>
#include <vector>

#include "common/base/words.h"
#include "common/map/board.h"

namespace vedette::client {

/// Holds what every front end shows of a formation, beyond the fields that it has itself.
struct FormationSummary {
  const wire::Formation& formation;
  Side side;
  /// The number is the one on its counter.
  int number;
  /// The tag is the side's letter and the number, such as "R2".
  std::string tag;
  std::string area;
  int sp;
  bool is_supplied;
  /// The progress is a phrase such as "watching D2", or is empty.
  std::string progress;
  /// The orders are a phrase such as "marching to E5, bold", or are empty.
  std::string orders;
  std::string stance;
  /// The stops are the waypoints of its march and then its destination.
  Strings stops;
};

/// Summarises each of the army's formations that is on the map.
std::vector<FormationSummary> summarise_formations(const Board& board, const wire::Table& table,
                                                   const wire::Army& army);
/// Summarises each of the army's formations that has yet to arrive.
std::vector<FormationSummary> summarise_awaited(const Board& board, const wire::Table& table,
                                                const wire::Army& army);

}  // namespace vedette::client
