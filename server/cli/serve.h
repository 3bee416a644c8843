#pragma once

#include <functional>

#include "server/cli/options.h"

namespace vedette::cli {

/// Throws the UsageError that `serve` would.
void check_serving(const Options& options);
void serve(const Options& options);
/// `started` is called once it has said where it is listening.
void serve_then(const Options& options, const std::function<void()>& started);

}  // namespace vedette::cli
