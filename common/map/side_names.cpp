#include "common/map/side_names.h"

namespace vedette {

std::string full_side_name(const Board& board, Side side) {
  const std::string& name =
      side == wire::RED ? board.setting().red_name() : board.setting().black_name();
  return is_side(side) && !name.empty() ? name : std::string{colour_name(side)};
}

std::string side_label(const Board& board, Side side) {
  const std::string& name =
      side == wire::RED ? board.setting().red_short_name() : board.setting().black_short_name();
  return is_side(side) && !name.empty() ? name : full_side_name(board, side);
}

std::string side_name(const Board& board, Side side) {
  return within_sentence(side_label(board, side));
}

std::string side_subject(const Board& board, Side side, std::string_view verb) {
  return subject(side_name(board, side), verb);
}

std::string side_possessive(const Board& board, Side side) {
  return possessive(side_name(board, side));
}

}  // namespace vedette
