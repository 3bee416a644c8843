#pragma once

#include <string>

#include "common/map/board.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// Words a fact in plain sentences, on one line. It reads the same to every audience.
std::string fact_text(const Board& board, const wire::Fact& fact);
/// Words the fact, and says who ordered it where that is not obvious.
std::string report_text(const Board& board, const wire::Report& report);
/// Returns the words that go before a report that has been undone, and otherwise nothing.
std::string undone_mark(const wire::Report& report);

/// Returns text such as "France wins", or in a ladder "Alpha tops the ladder".
std::string victor_phrase(const Board& board, const wire::Ending& ending);
/// Says who won and why.
std::string ending_sentence(const Board& board, const wire::Ending& ending);
/// Words the final score, or returns nothing for a ladder.
std::string score_sentence(const Board& board, const wire::Ending& ending);

}  // namespace vedette
