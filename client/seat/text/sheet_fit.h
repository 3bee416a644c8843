#pragma once

#include <cstddef>

#include "client/seat/text/sheet.h"

namespace vedette::client {

/// Returns the index of the largest of sheet.css's sizes of type that keeps the forces to one page
/// of A4 or Letter paper. If none does, returns the smallest that can still be read.
std::size_t type_that_fits(const GameSheet& sheet);

}  // namespace vedette::client
