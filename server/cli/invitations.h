#pragma once

#include <optional>
#include <string>

#include "proto/journal/control.pb.h"
#include "server/cli/options.h"

namespace vedette::cli {

/// The address that --link has given, now or earlier. Empty if there is none.
std::optional<std::string> named_link(const Options& options);
/// The named link, or else where this folder's browsers were last served.
std::string players_link(const Options& options);
/// Throws a UsageError if --link is not an address.
void check_link(const Options& options);
/// Stores any --link in the folder, for later commands.
void keep_link(const Options& options);

/// A code is shown only once, so slips that cannot be written must be found out before any is made.
void check_slips(const Options& options);
/// Prints the codes, and writes any slips.
void hand_out(const journal::ControlReply& reply, const Options& options,
              const std::string& heading);
/// The same, with each seat's link in place of its code.
void hand_out_links(const journal::ControlReply& reply, const Options& options);

}  // namespace vedette::cli
