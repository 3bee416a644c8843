#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/words.h"
#include "common/formats/rich_text.h"
#include "common/map/board.h"
#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/reports/story.h"
#include "common/terms/repeated.h"

namespace vedette {

/// One line of a roster, as every display shows it.
struct RosterLine {
  enum class State : std::uint8_t { kReady, kOut, kLent, kCaptured, kLate };

  std::string name;
  /// "veteran section"
  std::string kind;
  State state = State::kReady;
  /// Why it is so, and when that may change.
  std::string remark;
  /// "return roll: 3", or empty if no die lies behind it.
  std::string die;
};

std::string_view state_word(RosterLine::State state);
RosterLine::State kit_state(const Item& item);
std::vector<RosterLine> roster_lines(const Platoon& platoon);
/// The remark and the die together.
std::string explanation_of(const RosterLine& line);

/// "Alpha (Drill), 22 SP"
std::string platoon_title(const Board& board, const Platoon& platoon);
/// Its run of defeats and what the next would cost, and any choices that it owes.
Strings platoon_notices(const Platoon& platoon);
/// Returns the platoon's title, a table of its items, and its notices.
RichText describe_roster(const Board& board, const Platoon& platoon);
/// Returns a paragraph for each episode, with a list of what came of it.
RichText describe_history(std::string_view platoon, std::span<const Episode> story);

Strings history_text(std::string_view platoon, std::span<const Episode> story);
/// With a row of headings first.
std::vector<Strings> standings_rows(const Repeated<wire::Standing>& standings);

}  // namespace vedette
