#pragma once

#include "server/cli/options.h"

namespace vedette::cli {

// These subcommands move one campaign to another machine, with its codes. Both work beside a
// running server.

void export_campaign(const Options& options);
void import_campaign(const Options& options);

}  // namespace vedette::cli
