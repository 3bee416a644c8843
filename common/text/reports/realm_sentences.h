#pragma once

#include <string>

#include "common/map/board.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// These functions word the facts of resources, event tables and tags, for `fact_text`.

/// Returns what a line of an account is for, such as "upkeep".
std::string account_phrase(const Board& board, const wire::ResourceChanged& changed);
std::string realm_sentence(const Board& board, const wire::ResourceChanged& changed);
std::string realm_sentence(const Board& board, const wire::TableRolled& rolled);
std::string realm_sentence(const Board& board, const wire::Dilemma& dilemma);
std::string realm_sentence(const Board& board, const wire::Decided& decided);
std::string realm_sentence(const Board& board, const wire::Conditions& conditions);
std::string realm_sentence(const Board& board, const wire::Frozen& frozen);
std::string realm_sentence(const Board& board, const wire::Tagging& tagging);
std::string realm_sentence(const Board& board, const wire::SupplyCut& cut);

}  // namespace vedette
