#pragma once

#include <string>

#include "common/map/board.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// `fact_text` uses these for commands, turns, and what becomes of an army between its battles.

std::string army_sentence(const Board& board, const wire::Briefed& briefed);
std::string army_sentence(const Board& board, const wire::Awaited& awaited);
std::string army_sentence(const Board& board, const wire::Arrived& arrived);
std::string army_sentence(const Board& board, const wire::Turn& turn);
std::string army_sentence(const Board& board, const wire::Reorganised& reorganised);
std::string army_sentence(const Board& board, const wire::Renamed& renamed);
std::string army_sentence(const Board& board, const wire::Assigned& assigned);
std::string army_sentence(const wire::CardHanded& handed);
std::string passing_sentence(const wire::Command& command);
std::string army_sentence(const Board& board, const wire::StrengthChanged& changed);
std::string army_sentence(const Board& board, const wire::Straggled& straggled);
std::string army_sentence(const Board& board, const wire::RetreatChosen& chosen);
std::string army_sentence(const Board& board, const wire::Recounted& recounted);
std::string army_sentence(const Board& board, const wire::PoolRecounted& recounted);
std::string army_sentence(const Board& board, const wire::AftermathRevised& revised);
std::string army_sentence(const Board& board, const wire::Unamended& unamended);

}  // namespace vedette
