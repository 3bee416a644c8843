#pragma once
#include <optional>
#include <string>

#include "common/base/words.h"
#include "proto/journal/control.pb.h"
#include "server/cli/options.h"
#include "server/store/database.h"

// These subcommands write to a data folder.
namespace vedette::cli {

/// Returns the folder's lock, or nothing if a server has it. Another command may hold it for a
/// moment.
std::optional<Descriptor> lock_unless_served(const store::DataFolder& folder);
/// Carries out the request, through the running server if there is one. Throws a Failure.
journal::ControlReply administer(const store::DataFolder& folder,
                                 const journal::ControlRequest& request);
/// Sends the request to a server that is known to be running. Throws a Failure.
journal::ControlReply administer_served(const store::DataFolder& folder,
                                        const journal::ControlRequest& request);
/// Carries out the request for a caller who holds the folder's lock. An error comes in the reply.
journal::ControlReply administer_alone(store::Database& database,
                                       const journal::ControlRequest& request);
/// Returns the sentence that tells players how to join.
std::string joining_advice(const Strings& addresses);

// These work whether or not a server is running on the folder.
journal::ControlReply found_campaign(const Options& options);
void new_campaign(const Options& options);
void reissue_code(const Options& options);
void add_umpire(const Options& options);

}  // namespace vedette::cli
