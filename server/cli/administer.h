#pragma once

#include "server/cli/options.h"

/// The subcommands that write to a data folder.
namespace vedette::cli {

void serve(const Options& options);

// These work whether or not a server is running on the folder.
void new_campaign(const Options& options);
void reissue_code(const Options& options);
void add_umpire(const Options& options);

}  // namespace vedette::cli
