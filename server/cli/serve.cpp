#include "server/cli/serve.h"

#include <csignal>
#include <iostream>
#include <limits>
#include <optional>
#include <string>
#include <tuple>

#include <fmt/format.h>
#include <malloc.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/failure.h"
#include "common/base/files.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/cli/command_line.h"
#include "common/net/address.h"
#include "common/net/interfaces.h"
#include "common/net/listening.h"
#include "common/protocol/repeated.h"
#include "server/admin/admin_server.h"
#include "server/cli/administer.h"
#include "server/cli/invitations.h"
#include "server/cli/server_log.h"
#include "server/cli/web_gateway.h"
#include "server/net/on_turn_hook.h"
#include "server/net/server.h"
#include "server/notify/notifier.h"

namespace vedette::cli {

namespace {
std::optional<Address> address_in(const std::string& option) {
  try {
    return option.empty() ? std::nullopt : std::optional{parse_address(option)};
  } catch (const Failure& failure) {
    throw UsageError(failure.what());
  }
}

std::optional<std::uint16_t> host_port_in(const Options& options) {
  if (options.host_port.empty()) {
    return std::nullopt;
  }
  if (options.web.address.empty()) {
    throw UsageError("--host-port goes with --web HOST:PORT.");
  }
  return static_cast<std::uint16_t>(
      whole_number("--host-port", options.host_port, 0, std::numeric_limits<std::uint16_t>::max()));
}

/// Whoever has a webhook's address can post to it, so it can be kept off the command line.
std::string notify_url(const Options& options) {
  return options.notify.empty() ? environment("VEDETTE_NOTIFY") : options.notify;
}

admin::AdminServices admin_services_of(const Options& options) {
  const store::DataFolder folder = folder_of(options);
  return {folder, std::bind_front(administer_served, folder),
          [options] { return players_link(options); }};
}

/// True if what is printed is kept, in the system's journal or in a file, for others to read.
bool is_output_logged() {
  struct stat output {};
  return ::fstat(STDOUT_FILENO, &output) == 0 &&
         (S_ISREG(output.st_mode) ||
          environment("JOURNAL_STREAM") == fmt::format("{}:{}", output.st_dev, output.st_ino));
}

std::string hosts_page_line(const admin::AdminServer& hosts_page) {
  return is_output_logged()
             ? R"(The link to the host's page is kept out of this log. "vedette-server host-page" prints it.)"
             : fmt::format("The host's page, for this machine alone, is {}", hosts_page.link());
}

notify::Notifier::Options notifier_options(const Options& options, const host::Logger& log) {
  return {.webhook = notify::parse_webhook(notify_url(options)),
          .folder = folder_of(options).notices(),
          .link =
              [options] {
                return options.web.address.empty() && !named_link(options) ? ""
                                                                           : players_link(options);
              },
          .log = log};
}

void print_start(const store::DataFolder& folder, const net::ListeningAddresses& listening,
                 const Strings& web) {
  std::cout << "listening on " << address_text(listening.players) << '\n';
  if (listening.board) {
    std::cout << "board on " << address_text(*listening.board) << '\n';
    for (const std::string& address : addresses_to_tell(*listening.board)) {
      std::cout << fmt::format("Show the board at http://{}/\n",
                               address_text(parse_address(address)));
    }
  }
  for (const std::string& line : web) {
    std::cout << line << '\n';
  }
  const std::string place = std::filesystem::absolute(folder.path()).string();
  std::cout
      << joining_advice(listening.addresses) << '\n'
      << printable(
             listening.campaigns.empty()
                 ? fmt::format(
                       R"(There is no campaign in {} yet. Make one with "vedette-server new", or choose a folder with --data.)",
                       place)
                 : fmt::format("Serving {} from {}.", list_of(texts_of(listening.campaigns, quote)),
                               place))
      << std::endl;
  if (listening.campaigns.empty() && !folder.backups_by_campaign().empty()) {
    std::cout << "It has had some. Stop the server, and then:\n"
              << join(texts_of(split(folder.recovery_advice(), '\n'), printable), "\n")
              << std::endl;
  }
}
}  // namespace

void check_serving(const Options& options) {
  check_web_options(options.web);
  check_link(options);
  host_port_in(options);
  if (const std::string url = notify_url(options); !url.empty()) {
    notify::parse_webhook(url);
  }
  for (const std::string& option : {options.listen, options.board, options.web.address}) {
    address_in(option);
  }
}

void serve(const Options& options) {
  serve_then(options, [] {});
}

void serve_then(const Options& options, const std::function<void()>& started) {
  check_serving(options);
  const net::ListenOptions endpoints{address_in(options.listen), address_in(options.board)};
  const int max_connections = whole_number("--max-connections", options.max_connections, 1,
                                           std::numeric_limits<int>::max());
  ServerLog log;
  // Strangers can fill this one, and must not crowd out the other.
  ServerLog refusals;
  host::HostServices services;
  services.max_connections = static_cast<std::size_t>(max_connections);
  services.log = std::bind_front(&ServerLog::write, &log);
  services.log_refusal = std::bind_front(&ServerLog::write, &refusals);
  services.chronicle = publish::chronicle_page;
  std::optional<net::OnTurnHook> on_turn_hook;
  if (!options.on_turn.empty()) {
    services.on_turn = std::bind_front(&net::OnTurnHook::run,
                                       &on_turn_hook.emplace(options.on_turn, services.log));
  }
  const store::DataFolder folder = folder_of(options);
  const std::optional<Descriptor> lock = lock_unless_served(folder);
  if (!lock) {
    throw Failure(
        "Another vedette-server is already running on {}. One server serves every campaign in a "
        "folder.",
        folder.path().string());
  }
  // A file that may grow no further is a full disk, and no reason to die.
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
  keep_link(options);
  // It starts once the gateway has, since its first posts may be waiting and need the page's link.
  std::optional<notify::Notifier> notifier;
  if (!notify_url(options).empty()) {
    services.notify = [&notifier](const host::Notice& notice) { notifier->post(notice); };
  }
  allow_many_sockets();
#ifdef M_ARENA_MAX
  // Otherwise each thread would keep for itself all that its largest task once needed.
  ::mallopt(M_ARENA_MAX, 2);
#endif
  std::optional<WebGateway> gateway;
  std::optional<admin::AdminServer> hosts_page;
  net::serve(folder, endpoints, services, [&](const net::ListeningAddresses& listening) {
    Strings web;
    if (!options.web.address.empty()) {
      gateway.emplace(options.web, listening.players, folder.path(), services.log);
      hosts_page.emplace(admin_services_of(options), host_port_in(options));
      web = gateway->greeting();
      web.push_back(hosts_page_line(*hosts_page));
    }
    if (services.notify) {
      notifier.emplace(notifier_options(options, services.log));
    }
    print_start(folder, listening, web);
    started();
  });
}

void print_hosts_page(const Options& options) {
  std::cout << admin::last_link(folder_of(options)) << '\n';
}

}  // namespace vedette::cli
