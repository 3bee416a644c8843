#pragma once

#include <string>

#include "common/base/words.h"
#include "common/cli/command_line.h"

namespace vedette {

/// The gateway prints this, and an address, for the server that started it.
inline constexpr std::string_view kVisitorLine = "A browser has come from ";

/// The gateway's flags, which the server takes too and passes on.
struct WebOptions {
  std::string address;
  std::string certificate;
  std::string key;
  bool is_plain = false;
};

Subcommand declare_web(Subcommand command, WebOptions& options);
/// Throws a UsageError.
void check_web_options(const WebOptions& options);
Strings web_arguments(const WebOptions& options);

}  // namespace vedette
