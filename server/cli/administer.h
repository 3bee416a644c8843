#pragma once
#include <string>

#include "common/base/words.h"
#include "proto/journal/control.pb.h"
#include "server/cli/options.h"

// These subcommands write to a data folder.
namespace vedette::cli {

/// Returns the sentence that tells players how to join.
std::string joining_advice(const Strings& addresses);

// These work whether or not a server is running on the folder.
journal::ControlReply found_campaign(const Options& options);
void new_campaign(const Options& options);
void reissue_code(const Options& options);
void add_umpire(const Options& options);

}  // namespace vedette::cli
