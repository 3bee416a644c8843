#pragma once

#include <string>

#include "common/orders/routes.h"

namespace vedette::client {

/// Why a formation is not getting on with its march, such as "is pinned facing C2". Empty if it is,
/// or has none.
std::string hindrance_phrase(const Outlook& outlook, const Formation& formation, Routes& routes);

}  // namespace vedette::client
