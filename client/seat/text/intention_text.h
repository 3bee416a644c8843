#pragma once

#include <string>

#include "common/orders/routes.h"

namespace vedette::client {

/// Why a formation is not getting on with its march, such as "is pinned facing C2". Empty if it is,
/// or has none.
std::string hindrance_phrase(const SideKnowledge& knowledge, const Formation& formation,
                             Routes& routes);

/// A warning that an open battle will halt the next run before it is half played. Otherwise empty.
std::string short_run_sentence(const SideKnowledge& knowledge);

}  // namespace vedette::client
