#pragma once

#include "common/orders/side_knowledge.h"

namespace vedette::bot {

/// Accepts or declines the treaty that `other` has offered. The bot makes no offers and breaks no
/// treaty.
wire::Treaty answer_to(const SideKnowledge& knowledge, Side other);

}  // namespace vedette::bot
