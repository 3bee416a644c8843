#include "common/cli/web_options.h"

namespace vedette {

Subcommand declare_web(Subcommand command, WebOptions& options) {
  return command
      .optional("--web", options.address,
                "HOST:PORT for browsers, such as 0.0.0.0:7816; HTTPS except on loopback")
      .optional("--web-cert", options.certificate, "Your own certificate for that, as a PEM file")
      .optional("--web-key", options.key, "Its key, as a PEM file")
      .flag("--web-plain", options.is_plain, "Use HTTP on any address, as behind a proxy");
}

void check_web_options(const WebOptions& options) {
  if (options.certificate.empty() != options.key.empty()) {
    throw UsageError("--web-cert and --web-key go together.");
  }
  if (options.is_plain && !options.certificate.empty()) {
    throw UsageError("--web-plain uses no certificate. Leave out one or the other.");
  }
  if (options.address.empty() && (options.is_plain || !options.certificate.empty())) {
    throw UsageError("--web-cert, --web-key and --web-plain go with --web HOST:PORT.");
  }
}

Strings web_arguments(const WebOptions& options) {
  Strings arguments{"--web=" + options.address};
  if (!options.certificate.empty()) {
    append(arguments, {"--web-cert=" + options.certificate, "--web-key=" + options.key});
  }
  if (options.is_plain) {
    arguments.emplace_back("--web-plain");
  }
  return arguments;
}

}  // namespace vedette
