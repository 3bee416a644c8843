#pragma once

#include <string_view>

#include "common/map/board.h"
#include "common/rulebook/house_rules.h"

/// These functions say who plays alone, and so is free to take back and to correct.
namespace vedette {

/// This seat commands both sides, and has the umpire's powers.
inline constexpr std::string_view kSoloSeat = "solo";
/// A correction is known by its having a reason, so one for which none was asked has this.
inline constexpr std::string_view kUnaskedReason = "solo play";

inline bool is_solo(const Board& board) {
  return board.setting().has_solo();
}

inline bool has_solo_seat(const wire::Setting& setting) {
  return setting.has_solo() && !is_side(setting.solo().side());
}

inline bool plays_both_sides(const Board& board, const wire::Seat& seat) {
  return has_solo_seat(board.setting()) && seat.audience() == wire::UMPIRE;
}

inline bool plays_against_bot(const Board& board, const wire::Seat& seat) {
  return is_side(board.setting().solo().side()) &&
         side_of(seat.audience()) == board.setting().solo().side();
}

inline bool plays_alone(const Board& board, const wire::Seat& seat) {
  return plays_both_sides(board, seat) || plays_against_bot(board, seat);
}

/// Returns whether anything in the campaign could ever be undone.
inline bool allows_undo(const Board& board) {
  return is_solo(board) || has_no_fog(board.rules());
}

}  // namespace vedette
