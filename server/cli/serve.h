#pragma once

#include "server/cli/options.h"

namespace vedette::cli {

void serve(const Options& options);

}  // namespace vedette::cli
