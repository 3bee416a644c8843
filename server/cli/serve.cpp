#include "server/cli/serve.h"

#include <chrono>
#include <iostream>
#include <limits>
#include <optional>
#include <string>
#include <thread>

#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/cli/command_line.h"
#include "common/net/address.h"
#include "common/net/interfaces.h"
#include "common/net/web_link.h"
#include "common/platform/child_process.h"
#include "common/platform/console.h"
#include "common/platform/desktop.h"
#include "common/platform/environment.h"
#include "common/platform/process.h"
#include "common/protocol/repeated.h"
#include "server/admin/admin_server.h"
#include "server/cli/administer.h"
#include "server/cli/invitations.h"
#include "server/hosting/folder_control.h"
#include "server/hosting/supervisor.h"
#include "server/notify/webhook.h"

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
  return static_cast<std::uint16_t>(
      whole_number("--host-port", options.host_port, 0, std::numeric_limits<std::uint16_t>::max()));
}

/// Whoever has a webhook's address can post to it, so it can be kept off the command line.
std::string notify_url(const Options& options) {
  return options.notify.empty() ? environment("VEDETTE_NOTIFY") : options.notify;
}

hosting::SupervisorOptions supervisor_options(const Options& options, ServingMode mode) {
  const std::optional<Address> players = address_in(options.listen);
  return {.flags = {players, address_in(options.board), options.web, notify_url(options)},
          .default_host = players && mode != ServingMode::kClub ? players->host : "0.0.0.0",
          .prefers_browsers = mode != ServingMode::kServe,
          .is_desktop = mode == ServingMode::kDesktop,
          .on_turn = options.on_turn,
          .max_connections = static_cast<std::size_t>(whole_number(
              "--max-connections", options.max_connections, 1, std::numeric_limits<int>::max()))};
}

/// Whatever goes to a file or a pipe may be kept for others to read.
std::string hosts_page_line(const admin::AdminServer& hosts_page) {
  return is_terminal(StandardStream::kOutput)
             ? fmt::format("The host's page, for this machine alone, is {}", hosts_page.link())
             : R"(The link to the host's page is kept out of this log. "vedette-server host-page" prints it.)";
}

void show_hosts_page(const Options& options) {
  if (!options.no_browser) {
    const store::DataFolder folder = folder_of(options);
    open_in_browser(admin::last_link(folder), web_folder(folder.path()));
  }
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

Failure already_served(const store::DataFolder& folder) {
  return Failure(
      "Another vedette-server is already running on {}. One server serves every campaign in a "
      "folder.",
      folder.path().string());
}

/// Returns the folder's lock, or nothing once another server is serving its page. One that has only
/// just started has the lock, but not yet the page.
std::optional<File> lock_unless_open(const store::DataFolder& folder) {
  constexpr std::chrono::milliseconds kPause{50};
  constexpr std::chrono::seconds kPatience{10};
  for (auto waited = kPause; waited < kPatience; waited += kPause) {
    if (std::optional<File> lock = folder.try_lock(); lock || admin::is_being_served(folder)) {
      return lock;
    }
    std::this_thread::sleep_for(kPause);
  }
  throw already_served(folder);
}

void serve_locked(const Options& options, ServingMode mode, File lock,
                  const std::function<void()>& started) {
  const store::DataFolder folder = folder_of(options);
  keep_link(options);
  hosting::Supervisor supervisor{folder, std::move(lock), supervisor_options(options, mode)};
  const StopRequests stop_requests{supervisor.stop_source()};
  std::optional<admin::AdminServer> hosts_page;
  supervisor.run([&] {
    const hosting::ServingState state = supervisor.state();
    Strings web = state.web_greeting;
    if (!web.empty() || mode != ServingMode::kServe || options.host_page ||
        !options.host_port.empty()) {
      web.push_back(hosts_page_line(hosts_page.emplace(supervisor, host_port_in(options))));
    }
    if (state.listening) {
      print_start(folder, *state.listening, web);
    } else {
      std::cout << join(web, "\n") << std::endl;
    }
    started();
  });
}

}  // namespace

void check_serving(const Options& options, ServingMode mode) {
  WebOptions web = options.web;
  if (web.address.empty() && mode != ServingMode::kServe) {
    web.address = address_text(GatewayAddress{}.address);
  }
  check_web_options(web);
  check_link(options);
  host_port_in(options);
  if (const std::string url = notify_url(options); !url.empty()) {
    notify::parse_webhook(url);
  }
  if (!options.on_turn.empty()) {
    command_for(options.on_turn);
  }
  address_in(options.web.address);
  supervisor_options(options, mode);
}

void serve(const Options& options) {
  serve_then(options, ServingMode::kServe, [] {});
}

void serve_then(const Options& options, ServingMode mode, const std::function<void()>& started) {
  check_serving(options, mode);
  std::optional<File> lock = hosting::lock_unless_served(folder_of(options));
  if (!lock) {
    throw already_served(folder_of(options));
  }
  serve_locked(options, mode, std::move(*lock), started);
}

void open_desktop(const Options& options) try {
  check_serving(options, ServingMode::kDesktop);
  std::optional<File> lock = lock_unless_open(folder_of(options));
  if (!lock) {
    return show_hosts_page(options);
  }
  serve_locked(options, ServingMode::kDesktop, std::move(*lock), [&options] {
    try {
      show_hosts_page(options);
    } catch (const Failure& failure) {
      std::cerr << printable(failure.what()) << '\n';
    }
  });
  // The launcher on Windows starts the server again unless it reads this.
  std::cout << "Vedette has stopped." << std::endl;
} catch (const std::exception& error) {
  if (!is_terminal(StandardStream::kError) && !options.no_browser) {
    show_message(error.what());
  }
  throw;
}

void print_hosts_page(const Options& options) {
  std::cout << admin::last_link(folder_of(options)) << '\n';
}

}  // namespace vedette::cli
