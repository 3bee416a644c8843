#pragma once

#include <string>

#include "proto/journal/control.pb.h"
#include "server/cli/options.h"

namespace vedette::cli {

/// Throws a UsageError if --link is not an address.
void check_link(const Options& options);
/// Stores any --link in the folder, for later commands.
void keep_link(const Options& options);

/// A code is shown only once, so slips that cannot be written must be found out before any is made.
void check_slips(const Options& options);
/// Prints the codes, and writes any slips.
void print_and_write_codes(const journal::ControlReply& reply, const Options& options,
                           const std::string& heading);
/// Prints each seat's link in place of its code, and writes any slips.
void print_and_write_links(const journal::ControlReply& reply, const Options& options);

}  // namespace vedette::cli
