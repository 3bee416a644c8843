#pragma once

#include "common/orders/side_knowledge.h"

/// These functions weigh a side against its rivals, as far as it knows who holds the towns.
namespace vedette::bot {

/// Returns the side that the bot plays to beat: its enemy with the best score, or if it has no
/// enemy its rival with the best.
Side chief_rival(const SideKnowledge& knowledge);

/// Returns whether the side could take a town of that owner's.
bool is_fair_game(const SideKnowledge& knowledge, Side owner);

}  // namespace vedette::bot
