#pragma once

#include "server/cli/options.h"

namespace vedette::cli {

/// Serves browsers and consoles. If the folder has no campaign, or a scenario is named, it first
/// makes one, and shows each seat's link.
void open_club(const Options& given);

}  // namespace vedette::cli
