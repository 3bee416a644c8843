#include "common/text/reports/club_sentences.h"

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/map/side_names.h"
#include "common/protocol/repeated.h"
#include "common/rulebook/numbers.h"

namespace vedette {

std::string seat_label(const Board& board, const std::string& seat) {
  for (const Side side : board.sides()) {
    if (seat == keyword(board.setting(), side)) {
      return side_name(board, side);
    }
  }
  return seat == keyword(board.setting(), wire::UMPIRE) ? "the umpire" : seat;
}

std::string part_of_force_phrase(const wire::StandIn& stand_in) {
  return stand_in.units().empty()
             ? stand_in.formation()
             : fmt::format("{} of {}", list_of(texts_of(stand_in.units(), std::identity{})),
                           stand_in.formation());
}

Strings stand_in_sentences(const Board& board, const wire::Battle& battle,
                           std::string_view reader) {
  return texts_of(battle.stand_ins(), [&](const wire::StandIn& one) {
    return fmt::format(
        "{} {}{}.",
        one.seat() == reader ? "You play" : capitalised(seat_label(board, one.seat())) + " plays",
        part_of_force_phrase(one), is_ladder(board) ? "" : ", for " + side_name(board, one.side()));
  });
}

std::string hand_over_sentence(const Board& board, const wire::HandOver& handed) {
  const wire::StandIn& to = handed.to();
  if (to.side() == wire::NEUTRAL && to.seat().empty()) {
    return fmt::format("Battle {}: {} has no player now.", handed.battle(),
                       part_of_force_phrase(to));
  }
  return fmt::format("Battle {}: {} to {}.", handed.battle(),
                     part_of_force_phrase(to) + (to.units_size() > 1 ? " go" : " goes") +
                         (to.seat().empty() ? " back" : ""),
                     to.seat().empty() ? "its own player" : seat_label(board, to.seat()));
}

std::string attendance_sentence(const Board& board, const wire::Attendance& attendance) {
  if (attendance.is_lasting()) {
    return seat_label(board, attendance.seat()) + " is away until further notice.";
  }
  return fmt::format("{} will {}be at the club.", seat_label(board, attendance.seat()),
                     attendance.is_present() ? "" : "not ");
}

std::string missed_sentence(const Board& board, const wire::DeadlineMissed& missed) {
  Strings sentences;
  bool is_habit = false;
  for (const wire::DeadlineMissed::Defaulter& one : missed.defaulters()) {
    is_habit = is_habit || one.in_a_row() >= kMissesToTell;
    sentences.push_back(fmt::format("{} missed {}.", capitalised(seat_label(board, one.seat())),
                                    one.in_a_row() == 1
                                        ? "the deadline"
                                        : fmt::format("{} deadlines in a row", one.in_a_row())));
  }
  if (is_habit) {
    sentences.emplace_back("You can give the seat to the bot, or make a new slip for it.");
  }
  return join(sentences, " ");
}

}  // namespace vedette
