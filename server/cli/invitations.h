#pragma once

#include <string>

#include "proto/journal/control.pb.h"
#include "server/cli/options.h"

namespace vedette::cli {

/// Where this folder's browsers were last served, unless the options say otherwise.
std::string players_link(const Options& options);
/// A code is shown only once, so slips that cannot be written must be found out before any is made.
void check_slips(const Options& options);
/// Prints the codes, and writes any slips.
void hand_out(const journal::ControlReply& reply, const Options& options,
              const std::string& heading);
void print_links(const journal::ControlReply& reply, const Options& options);
void write_slips(const journal::ControlReply& reply, const Options& options);

}  // namespace vedette::cli
