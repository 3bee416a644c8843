#pragma once

#include <string>

#include "server/publish/gazette/account.h"

namespace vedette::publish {

/// Heads an edition with its weightiest news: the ending, a capital's fall, its largest battle, a
/// town's fall, a first contact, or its longest march.
std::string headline_of(const Board& board, LiveReports news, const Account& account,
                        const FoughtBattles& battles);

}  // namespace vedette::publish
