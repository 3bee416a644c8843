#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/map/board.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// Whether it is bookkeeping, and tells a player nothing.
bool is_routine(const wire::Report& report);

/// Where it happened, if anywhere.
Area scene_of_action(const wire::Fact& fact);

/// The reports that no rewind has taken back.
std::vector<const wire::Report*> standing_reports(std::span<const wire::Report> log);

/// The public's view holds no towns. This gives it those that its standing reports tell of.
void add_town_news(wire::View& view, const Board& board,
                   std::span<const wire::Report* const> standing);

/// A platoon's chapters as far as the log tells of them, with those of its sacked forerunners.
struct Episode {
  wire::Chapter chapter;
  /// The umpire's.
  std::string reason;
};
std::vector<Episode> story_of(std::span<const wire::Report> log, std::string_view platoon);

}  // namespace vedette
