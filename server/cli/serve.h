#pragma once

#include <functional>

#include "server/cli/options.h"

namespace vedette::cli {

/// Throws the UsageError that `serve` would.
void check_serving(const Options& options);
void serve(const Options& options);
/// `started` is called once it has said where it is listening.
void serve_then(const Options& options, const std::function<void()>& started);
/// Prints the link to the host's page, with its key.
void print_hosts_page(const Options& options);

}  // namespace vedette::cli
