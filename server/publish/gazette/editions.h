#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/map/board.h"
#include "proto/wire/report.pb.h"

namespace vedette::publish {

using LiveReports = std::span<const wire::Report* const>;

/// The part of a log that one gazette tells.
struct Edition {
  bool is_night = false;
  /// The number of the turn, the ladder's round or the club night, from 1.
  int number = 0;
  LiveReports reports;
};

/// Divides the reports, which must not be empty, into turns or rounds, or into club nights. A
/// ladder that has no rounds goes by nights. The numbers rise, and may have gaps.
std::vector<Edition> editions_of(const Board& board, LiveReports reports, bool by_night);

/// Returns "turn", "round" or "night".
std::string_view period_word(const Board& board, bool is_night);
/// Returns text such as "16 June 1815 (turn 3)" or "Club night 2, 14 March 2026".
std::string dateline_of(const Board& board, const Edition& edition);

}  // namespace vedette::publish
