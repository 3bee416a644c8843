#pragma once

#include <optional>
#include <vector>

#include "common/bot/analysis/brief.h"
#include "common/bot/network/signs.h"
#include "common/orders/steps.h"

namespace vedette::bot {

struct Appreciation {
  Choice choice;
  /// For each of its options. Empty for the one that ends the card.
  std::vector<std::optional<Step>> steps;
};

/// Reads the signs for each step that the side could take now.
Appreciation appreciate(const Brief& brief);

}  // namespace vedette::bot
