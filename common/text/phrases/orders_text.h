#pragma once

#include <array>
#include <string>
#include <string_view>

#include "common/army/forces.h"
#include "common/map/board.h"

namespace vedette {

/// Standing orders, seals and deadlines, as they stand.

/// From the most careful.
inline constexpr std::array kStances{wire::CAUTIOUS, wire::STEADY, wire::BOLD};

std::string stance_word(wire::Stance stance);

/// "attacks when it may"
std::string_view stance_meaning(wire::Stance stance);

/// "marching to E5 by C4, bold, first", or "holding". Empty if it has none worth telling.
std::string orders_phrase(const Board& board, const Formation& formation);

/// "card 7", "cards 7 to 18"
std::string cards_phrase(int first, int last);

/// "Thu 19 Mar 19:05 GMT". Empty unless a deadline is running.
std::string due_phrase(const wire::Table& table);

/// "Deadline: Thu 19 Mar 19:05 GMT.", or why the campaign has paused by itself. It may be empty.
std::string deadline_text(const wire::Table& table);

/// By name.
Strings unsealed_sides(const wire::Table& table);

/// "Red has sealed. Deadline: Thu 19 Mar 19:05 GMT." Empty if there is neither to tell.
std::string seals_text(const wire::Table& table);

}  // namespace vedette
