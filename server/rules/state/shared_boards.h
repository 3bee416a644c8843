#pragma once

#include <memory>

#include "common/map/board.h"

namespace vedette::rules {

/// Returns the board for a setting, on any thread. Games with the same setting get the same board.
std::shared_ptr<const Board> shared_board(const wire::Setting& setting);

}  // namespace vedette::rules
