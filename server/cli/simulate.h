#pragma once

#include "server/cli/options.h"

namespace vedette::cli {

void simulate(const Options& options);

}  // namespace vedette::cli
