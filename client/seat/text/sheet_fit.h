#pragma once

#include <cstddef>

#include "client/seat/text/sheet.h"

namespace vedette::client {

/// Which of sheet.css's sizes of type, from 0 for the largest, keeps the forces to one page of A4
/// or Letter paper. If none does, the smallest that can still be read.
std::size_t type_that_fits(const Sheet& sheet);

}  // namespace vedette::client
