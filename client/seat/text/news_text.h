#pragma once

#include <span>
#include <string>

#include "common/map/board.h"
#include "proto/wire/report.pb.h"
#include "proto/wire/view.pb.h"

namespace vedette::client {

/// Words a report for a small log. A battle's units are left out, since they have a page of their
/// own.
std::string brief_report_text(const Board& board, const wire::Report& report);
/// Words a report as `brief_report_text` does, and leaves out a battle's dice too.
std::string headline_text(const Board& board, const wire::Report& report);

/// Describes the last joker or scouting die of the past few cards, or returns nothing.
std::string last_roll_text(const Board& board, const wire::Table& table,
                           std::span<const wire::Report> log);

}  // namespace vedette::client
