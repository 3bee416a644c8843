#pragma once
#include <optional>
#include <string>

#include "common/base/words.h"
#include "proto/journal/control.pb.h"
#include "server/cli/options.h"
#include "server/store/database.h"

/// The subcommands that write to a data folder.
namespace vedette::cli {

/// The folder's lock, or nothing if a server has it. Another command may hold it for a moment.
std::optional<Descriptor> lock_unless_served(const store::DataFolder& folder);
/// Through the running server if there is one. Throws a Failure.
journal::ControlReply administer(const store::DataFolder& folder,
                                 const journal::ControlRequest& request);
/// The same where one is known to be running.
journal::ControlReply administer_served(const store::DataFolder& folder,
                                        const journal::ControlRequest& request);
/// For whoever holds the folder's lock. An error comes in the reply.
journal::ControlReply administer_alone(store::Database& database,
                                       const journal::ControlRequest& request);
/// What to tell players.
std::string joining_advice(const Strings& addresses);

// These work whether or not a server is running on the folder.
journal::ControlReply found_campaign(const Options& options);
void new_campaign(const Options& options);
void reissue_code(const Options& options);
void add_umpire(const Options& options);

}  // namespace vedette::cli
