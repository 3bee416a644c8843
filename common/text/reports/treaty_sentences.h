#pragma once

#include "common/map/board.h"
#include "proto/wire/report.pb.h"

/// These functions word the facts of treaties and of sides that leave, for `fact_text`.
namespace vedette {

std::string proposal_sentence(const Board& board, const wire::Proposed& proposed);
std::string turned_back_sentence(const Board& board, const wire::TurnedBack& turned_back);
std::string knockout_sentence(const Board& board, const wire::KnockedOut& knockout);

}  // namespace vedette
