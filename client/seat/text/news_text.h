#pragma once

#include <span>
#include <string>

#include "common/map/board.h"
#include "proto/wire/report.pb.h"
#include "proto/wire/view.pb.h"

namespace vedette::client {

/// As a small log has it. A battle's units would fill one, and have a page of their own.
std::string brief_report_text(const Board& board, const wire::Report& report);
/// The same without a battle's dice, which are on that page too.
std::string headline_text(const Board& board, const wire::Report& report);

/// The last joker or scouting die of the past few cards, with its meaning. Empty if there is none.
std::string last_roll_text(const Board& board, const wire::Table& table,
                           std::span<const wire::Report> log);

}  // namespace vedette::client
