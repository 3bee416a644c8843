#pragma once

#include <string>

#include "common/game/board.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// "Red wins. Red's Van: 1st Foot has 3 SP left. ..."
std::string result_sentence(const wire::Result& result);
/// "Red has 12 of 14 SP left, Black 4 of 9."
std::string strengths_sentence(const wire::Battle& battle, const wire::Result& result);
/// Where an open battle stands: what is offered, disputed or agreed.
std::string battle_state_sentence(const Board& board, const wire::Table& table,
                                  const wire::Battle& battle);

std::string opened_sentence(const Board& board, const wire::Battle& battle);
/// With each side's SP in place of its units.
std::string brief_opened_sentence(const Board& board, const wire::Battle& battle);
std::string reset_sentence(const Board& board, const wire::Battle& battle);
std::string sentence(const wire::BattleJoined& joined);
std::string sentence(const wire::BattleNews& news);
std::string sentence(const wire::Drafted& drafted);
std::string sentence(const wire::Offered& offered);
std::string sentence(const wire::Disputed& disputed);
std::string sentence(const wire::Agreed& agreed);
std::string sentence(const wire::Amended& amended);
std::string sentence(const Board& board, const wire::BattleClosed& closed);
std::string sentence(const Board& board, const wire::Destroyed& destroyed);

}  // namespace vedette
