#pragma once

#include <cstdint>
#include <functional>

#include "server/cli/options.h"

namespace vedette::cli {

/// Each mode belongs to a subcommand: "serve", "club" and "open".
enum class ServingMode : std::uint8_t { kServe, kClub, kDesktop };

/// Throws the UsageError that serving would.
void check_serving(const Options& options, ServingMode mode);
void serve(const Options& options);
/// `started` is called once it has said where it is listening.
void serve_then(const Options& options, ServingMode mode, const std::function<void()>& started);
/// Serves the folder unless a server does already, and opens the host's page in a browser.
void open_desktop(const Options& options);
/// Prints the link to the host's page, with its key.
void print_hosts_page(const Options& options);

}  // namespace vedette::cli
