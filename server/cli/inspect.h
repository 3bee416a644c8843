#pragma once

#include "server/cli/options.h"

// These subcommands change no campaign. They work beside a running server.
namespace vedette::cli {

void init_scenario(const Options& options);
void check_scenario(const Options& options);
void list_campaigns(const Options& options);
void print_history(const Options& options);
void write_chronicle(const Options& options);
void write_gazette(const Options& options);
void back_up(const Options& options);

}  // namespace vedette::cli
