#include "client/seat/text/table_plan_text.h"

#include <array>
#include <map>

#include "common/base/unicode.h"
#include "common/battle/parties.h"
#include "common/map/side_names.h"
#include "common/protocol/sides.h"

namespace vedette::client {
namespace {

/// The letter is small, so that a square is not taken for an area of the map.
std::string square_name(Point square) {
  return fmt::format("{}{}", column_letter(square.x), square.y + 1);
}

std::string_view northern_edge(const TablePlan& plan) {
  if (plan.north.imag() == 0) {
    return plan.north.real() < 0 ? "on the attacker's left" : "on the attacker's right";
  }
  return plan.north.imag() < 0 ? "behind the defender" : "behind the attacker";
}

std::string course_sentence(const Board& board, const TablePlan& plan,
                            const TablePlan::Course& course) {
  const auto name = [&plan](TablePlan::Spot spot) { return square_name(square_at(plan, spot)); };
  if (course.kind == TablePlan::Course::Kind::kRiver) {
    return fmt::format(
        "A river runs from {} through {} to {}, with a bridge wherever a road or a track crosses "
        "it.",
        name(course.start), name(course.middle), name(course.end));
  }
  return fmt::format(
      "A {} runs from {} to {}{}.",
      course.kind == TablePlan::Course::Kind::kRoad ? "road" : "track", name(course.start),
      name(course.end),
      course.towards == wire::NO_AREA ? "" : ", towards " + board.name(course.towards));
}

}  // namespace

std::string table_size_phrase(const TablePlan& plan) {
  constexpr int kInchesInFoot = 12;
  return fmt::format("{} by {} feet, in squares of {} inches", plan.feet.width, plan.feet.height,
                     kInchesInFoot * plan.feet.width / plan.squares.width);
}

std::string_view piece_word(TablePlan::Piece::Kind kind) {
  constexpr std::array<std::string_view, 5> kWords{"buildings", "wood", "hill", "field", "sea"};
  return kWords.at(static_cast<std::size_t>(kind));
}

Strings table_plan_sentences(const Board& board, const Battle& battle, const TablePlan& plan) {
  Strings sentences{
      fmt::format("The table is {}. Row 1 is the edge of {}, and row {} that of {}, with column a "
                  "on its left. North is {}.",
                  table_size_phrase(plan), side_name(board, defender_of(battle)),
                  plan.squares.height, side_name(board, battle.attacker()), northern_edge(plan))};
  std::map<TablePlan::Piece::Kind, Strings> squares;
  for (const TablePlan::Piece& piece : plan.pieces) {
    squares[piece.kind].push_back(square_name(piece.square));
  }
  sentences.push_back(join(texts_of(squares,
                                    [](const auto& kind) {
                                      return fmt::format("{}: {}.",
                                                         capitalised(piece_word(kind.first)),
                                                         join(kind.second, ", "));
                                    }),
                           " "));
  for (const TablePlan::Course& course : plan.courses) {
    sentences.push_back(course_sentence(board, plan, course));
  }
  for (const TablePlan::Entry& entry : plan.entries) {
    sentences.push_back(fmt::format("{} comes on at {}.", entry.formation,
                                    square_name(square_at(plan, entry.spot))));
  }
  return sentences;
}

}  // namespace vedette::client
