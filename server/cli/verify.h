#pragma once

#include "server/cli/options.h"

namespace vedette::cli {

/// Checks the file, and replays every campaign. Throws a Failure if anything is wrong.
void verify_folder(const Options& options);

}  // namespace vedette::cli
