#pragma once

#include <optional>

#include "proto/journal/control.pb.h"
#include "server/net/control_channel.h"
#include "server/store/database.h"

// These functions change a data folder, whether or not a server is running on it.
namespace vedette::hosting {

/// Returns the folder's lock, or nothing if a server has it. Another command may hold it for a
/// moment.
std::optional<File> lock_unless_served(const store::DataFolder& folder);
/// Carries out the request, through the running server if there is one. Throws a Failure.
journal::ControlReply administer(const store::DataFolder& folder,
                                 const journal::ControlRequest& request);
/// Sends the request to a server that is known to be running. Throws a Failure.
journal::ControlReply administer_served(const net::ControlAddress& server,
                                        const journal::ControlRequest& request);
/// Carries out the request for a caller who holds the folder's lock. An error comes in the reply.
journal::ControlReply administer_alone(store::Database& database,
                                       const journal::ControlRequest& request);

}  // namespace vedette::hosting
