#pragma once

#include <string>

#include "common/map/board.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// `fact_text` uses these for standing orders, seals and runs.

std::string order_sentence(const Board& board, const wire::MarchOrdered& ordered);
std::string order_sentence(const Board& board, const wire::MarchingChanged& changed);
std::string order_sentence(const Board& board, const wire::Instructed& instructed);
std::string order_sentence(const Board& board, const wire::Sealed& sealed);
std::string order_sentence(const Board& board, const wire::WentAway& away);
std::string order_sentence(const wire::Deadline& deadline);
std::string run_began_sentence(const Board& board, const wire::Run& run);

}  // namespace vedette
