#pragma once

#include <optional>
#include <string>

#include "common/game/board.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// "Red wins. SP left in Red's Van: 1st Foot 3, Dragoons 0."
std::string result_sentence(const wire::Result& result, const wire::Teams& teams);
/// "Red has 12 of 14 SP left, Black 4 of 9."
std::string strengths_sentence(const wire::Battle& battle, const wire::Result& result);
/// Where an open battle stands: what is offered, disputed or agreed.
std::string battle_state_sentence(const Board& board, const wire::Table& table,
                                  const wire::Battle& battle);

/// With each side's SP in place of its units.
std::string brief_opened_sentence(const Board& board, const wire::Battle& battle);
/// Empty unless the fact concerns a battle or a platoon.
std::optional<std::string> battle_fact_sentence(const Board& board, const wire::Fact& fact);

}  // namespace vedette
