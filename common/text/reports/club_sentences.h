#pragma once

#include <string>

#include "common/map/board.h"
#include "proto/wire/report.pb.h"

/// These functions word the reports that are about the club's members, and not about their armies.
namespace vedette {

/// Returns the seat's name, or the side's if it is a side's own seat.
std::string seat_label(const Board& board, const std::string& seat);

/// Returns text such as "II Corps", or "Foy and Bachelu of II Corps".
std::string part_of_force_phrase(const wire::StandIn& stand_in);
/// Says what each stand-in plays, and calls the one that is `reader` "you".
Strings stand_in_sentences(const Board& board, const wire::Battle& battle,
                           std::string_view reader = {});
std::string hand_over_sentence(const Board& board, const wire::HandOver& handed);
std::string attendance_sentence(const Board& board, const wire::Attendance& attendance);
std::string missed_sentence(const Board& board, const wire::DeadlineMissed& missed);

}  // namespace vedette
