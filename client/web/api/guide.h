#pragma once

#include <string>

#include "client/web/api/conversions.h"

namespace vedette::web {

/// Tells a new player what is happening and what to tap, or returns an empty string. The advice
/// depends only on the position, so it suits any campaign.
std::string guide_text(const DisplayedView& displayed);

}  // namespace vedette::web
