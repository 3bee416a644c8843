#pragma once

#include <string>

#include "common/map/board.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// A fact in plain sentences, on one line. It reads the same to every audience.
std::string fact_text(const Board& board, const wire::Fact& fact);
/// The fact, and who ordered it where that is not obvious.
std::string report_text(const Board& board, const wire::Report& report);

/// "Red wins", or in a ladder "Alpha tops the ladder".
std::string victor_phrase(const wire::Ending& ending);
/// Who won and why.
std::string ending_sentence(const wire::Ending& ending);
/// Empty for a ladder.
std::string score_sentence(const Board& board, const wire::Ending& ending);

}  // namespace vedette
