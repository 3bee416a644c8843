#pragma once

#include <array>
#include <string>
#include <string_view>

#include "common/army/forces.h"
#include "common/map/board.h"

namespace vedette {

/// These functions word standing orders, seals and deadlines, as they stand.

/// The most careful stance comes first.
inline constexpr std::array kStances{wire::CAUTIOUS, wire::STEADY, wire::BOLD};

std::string stance_word(wire::Stance stance);

/// Returns text such as "attacks when it may".
std::string_view stance_meaning(wire::Stance stance);

/// Returns text such as "marching to E5 by C4, bold, first" or "holding", or nothing if there are
/// no orders worth telling.
std::string orders_phrase(const Board& board, const Formation& formation);

/// Returns text such as "card 7" or "cards 7 to 18".
std::string cards_phrase(int first, int last);

/// Returns text such as "Thu 19 Mar 19:05 GMT", or nothing unless a deadline is running.
std::string due_phrase(const wire::Table& table);

/// Returns text such as "Deadline: Thu 19 Mar 19:05 GMT.", or why the campaign has paused by
/// itself, or nothing.
std::string deadline_text(const wire::Table& table);

/// Returns the names of the sides that have yet to seal.
Strings unsealed_sides(const Board& board, const wire::Table& table);

/// Returns text such as "France has sealed. Deadline: Thu 19 Mar 19:05 GMT.", or nothing if there
/// is neither to tell.
std::string seals_text(const Board& board, const wire::Table& table);

}  // namespace vedette
