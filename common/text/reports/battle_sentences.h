#pragma once

#include <optional>
#include <string>

#include "common/map/board.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// Returns text such as "France wins. SP left in France's Van: 1st Foot 3, Dragoons 0."
std::string result_sentence(const wire::Result& result, const wire::Teams& teams);
/// Returns text such as "France has 12 of 14 SP left, Prussia 4 of 9."
std::string strengths_sentence(const Board& board, const wire::Battle& battle,
                               const wire::Result& result);
/// Says where an open battle stands: what is offered, disputed or agreed.
std::string battle_state_sentence(const Board& board, const wire::Table& table,
                                  const wire::Battle& battle);

/// Announces the battle with each side's SP in place of its units.
std::string brief_opened_sentence(const Board& board, const wire::Battle& battle);
// `fact_text` uses these.
std::string opened_sentence(const Board& board, const wire::Battle& battle);
std::string reset_sentence(const Board& board, const wire::Battle& battle);
std::string battle_sentence(const Board& board, const wire::BattleJoined& joined);
std::string battle_sentence(const Board& board, const wire::BattleNews& news,
                            const wire::Teams& teams);
std::string battle_sentence(const wire::Drafted& drafted, const wire::Teams& teams);
std::string battle_sentence(const wire::Offered& offered, const wire::Teams& teams);
std::string battle_sentence(const wire::Disputed& disputed, const wire::Teams& teams);
std::string battle_sentence(const wire::Agreed& agreed, const wire::Teams& teams);
std::string battle_sentence(const Board& board, const wire::Amended& amended,
                            const wire::Teams& teams);
std::string battle_sentence(const Board& board, const wire::BattleClosed& closed);
std::string battle_sentence(const Board& board, const wire::Destroyed& destroyed);
std::string battle_sentence(const wire::CalledOff& called_off);

}  // namespace vedette
