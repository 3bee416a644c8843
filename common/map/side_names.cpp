#include "common/map/side_names.h"

namespace vedette {

std::string full_side_name(const Board& board, Side side) {
  const wire::Setting& setting = board.setting();
  if (side == wire::NEUTRAL) {
    return "The neutrals";
  }
  const std::string& name = side == wire::RED ? setting.red_name() : setting.black_name();
  return contains(kColours, side) && !name.empty() ? name : side_word(setting, side);
}

std::string side_label(const Board& board, Side side) {
  const wire::Setting& setting = board.setting();
  if (const wire::Power* power = find_power(setting, side);
      power != nullptr && power->has_short_name()) {
    return power->short_name();
  }
  const std::string& name =
      side == wire::RED ? setting.red_short_name() : setting.black_short_name();
  return contains(kColours, side) && !name.empty() ? name : full_side_name(board, side);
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

std::string all_sides_phrase(const Board& board) {
  return board.sides().size() > kColours.size() ? "all sides" : "both sides";
}

std::string sides_phrase(const Board& board, Sides sides) {
  return list_of(texts_of(sides, [&board](Side side) { return side_name(board, side); }));
}

}  // namespace vedette
