#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/map/board.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// Returns whether the report is bookkeeping, which tells a player nothing.
bool is_routine(const wire::Report& report);

/// Returns the area where the fact happened, or NO_AREA.
Area area_of_fact(const wire::Fact& fact);

/// Returns the move that the fact tells of, a side's own or one that was seen. If there is none,
/// the move has no areas.
inline const wire::Moved& move_in(const wire::Fact& fact) {
  return fact.has_spotted() ? fact.spotted().move() : fact.moved();
}

/// Returns the reports that no rewind or undo has taken back.
std::vector<const wire::Report*> live_reports(std::span<const wire::Report> log);

/// Adds the towns' owners to the public's view, which holds none, as far as its live reports tell
/// of them.
void add_town_news(wire::View& view, const Board& board, std::span<const wire::Report* const> live);

/// One chapter of a platoon's history, with the reason for it if it was a ruling.
struct HistoryEntry {
  wire::Chapter chapter;
  std::string reason;
};
/// Returns a platoon's chapters as far as the log tells of them, with those from before any
/// sacking.
std::vector<HistoryEntry> history_of(std::span<const wire::Report> log, std::string_view platoon);

}  // namespace vedette
