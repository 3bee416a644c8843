#pragma once

#include <string>

#include "common/base/words.h"
#include "common/battle/table_plan.h"
#include "common/formats/html.h"

namespace vedette::client {

/// Tells how to set the table up, square by square.
Strings table_plan_sentences(const Board& board, const wire::Battle& battle, const TablePlan& plan);
/// Draws the plan for a page that has sheet.css. It needs no colour.
Html table_plan_svg(const Board& board, const wire::Battle& battle, const TablePlan& plan);

/// Returns text such as "6 by 4 feet, in squares of 12 inches".
std::string table_size_phrase(const TablePlan& plan);
std::string_view piece_word(TablePlan::Piece::Kind kind);
/// The columns have letters, from the attacker's left.
inline char column_letter(int column) {
  return static_cast<char>('a' + column);
}

}  // namespace vedette::client
