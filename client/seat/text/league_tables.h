#pragma once

#include <span>
#include <vector>

#include "common/base/words.h"
#include "common/map/board.h"
#include "common/protocol/repeated.h"
#include "proto/wire/report.pb.h"

namespace vedette::client {

/// These tables have a row of headings and then one fact to a cell, to suit a spreadsheet.

std::vector<Strings> standings_table(const Board& board, const Repeated<wire::Standing>& standings);

/// Lists each game that the log has seen played, as any amendment has left it.
std::vector<Strings> results_table(const Board& board, std::span<const wire::Report> log);

}  // namespace vedette::client
