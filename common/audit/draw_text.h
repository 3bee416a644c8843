#pragma once

#include <string>

#include "common/chance/draws.h"

namespace vedette {

/// Formats a draw like "7D", "4" or "9 on a d10".
std::string outcome_text(const wire::Setting& setting, const RandomDraw& drawn);

}  // namespace vedette
