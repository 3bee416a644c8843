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
#include "common/protocol/repeated.h"
#include "common/reports/log_queries.h"

namespace vedette {

/// One line of a roster, as every display shows it.
struct RosterLine {
  enum class State : std::uint8_t { kReady, kOut, kLent, kCaptured, kLate };

  std::string name;
  /// The kind is a phrase such as "veteran section".
  std::string kind;
  State state = State::kReady;
  /// The remark says why the item is in that state, and when that may change.
  std::string remark;
  /// The die is a phrase such as "return roll: 3", or is empty if no die lies behind the state.
  std::string die;
};

std::string_view state_word(RosterLine::State state);
RosterLine::State kit_state(const Item& item);
std::vector<RosterLine> roster_lines(const Platoon& platoon);
/// Returns the remark and the die together.
std::string explanation_of(const RosterLine& line);

/// Returns text such as "Alpha (Drill), 22 SP".
std::string platoon_title(const Board& board, const Platoon& platoon);
/// Describes the platoon's run of defeats and what the next would cost, and any choices that it
/// owes.
Strings platoon_notices(const Platoon& platoon);
/// Returns the platoon's title, a table of its items, and its notices.
RichText describe_roster(const Board& board, const Platoon& platoon);
/// Returns a paragraph for each episode, with a list of what came of it.
RichText describe_history(std::string_view platoon, std::span<const HistoryEntry> story);

/// Returns the standings, with a row of headings first.
std::vector<Strings> standings_rows(const Board& board, const Repeated<wire::Standing>& standings);

}  // namespace vedette
