#include "server/cli/administer.h"

#include <iostream>
#include <thread>
#include <vector>

#include <sys/resource.h>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/cli/command_line.h"
#include "common/text/columns.h"
#include "common/text/message_json.h"
#include "server/net/control_socket.h"
#include "server/net/server.h"
#include "server/scenario/catalogue.h"
#include "server/scenario/script_reader.h"
#include "server/store/database.h"

namespace vedette::cli {
namespace {

class NoConnections final : public host::Outlet {
 public:
  void send(host::ConnectionId /*connection*/, std::string_view /*frame*/) override {}

  void close(host::ConnectionId /*connection*/) override {}
};

/// The folder's lock, or nothing if a server has it. Another command may hold it for a moment.
std::optional<Descriptor> lock_unless_served(const store::DataFolder& folder) {
  constexpr std::chrono::milliseconds kPause{20};
  constexpr std::chrono::seconds kPatience{10};
  for (auto waited = kPause; waited < kPatience; waited += kPause) {
    if (std::optional<Descriptor> lock = folder.try_lock()) {
      return lock;
    }
    if (net::ControlSocket{folder}.has_listener()) {
      return std::nullopt;
    }
    std::this_thread::sleep_for(kPause);
  }
  throw Failure("Another vedette-server has locked {} and does not answer.",
                folder.path().string());
}

journal::ControlReply administer_alone(const store::DataFolder& folder,
                                       const journal::ControlRequest& request) {
  store::Database database{folder, store::Database::Access::kWrite};
  NoConnections outlet;
  host::Host host{database, outlet, {}};
  journal::ControlReply reply;
  host.administer(request, [&reply](const journal::ControlReply& result) { reply = result; });
  if (const host::Batch* batch = host.begin_commit()) {
    database.append(*batch);
    host.committed();
  }
  return reply;
}

journal::ControlReply administer(const store::DataFolder& folder,
                                 const journal::ControlRequest& request) {
  const std::optional<Descriptor> lock = lock_unless_served(folder);
  const std::optional<journal::ControlReply> reply =
      lock ? administer_alone(folder, request) : net::ControlSocket{folder}.ask(request);
  if (!reply) {
    throw Failure("The server has just stopped. Try again.");
  }
  if (!reply->error().empty()) {
    throw Failure("{}", reply->error());
  }
  return *reply;
}

void print_codes(const journal::ControlReply& reply, const Options& options,
                 const std::string& heading) {
  if (options.json) {
    Json codes = Json::object();
    for (const journal::IssuedCode& issued : reply.codes()) {
      codes[issued.seat()] = issued.code();
    }
    std::cout << json_line({{"campaign", reply.campaign()}, {"codes", codes}}) << '\n';
    return;
  }
  std::cout << heading << "\n\n";
  std::vector<Lines> rows;
  for (const journal::IssuedCode& issued : reply.codes()) {
    rows.push_back({issued.seat(), issued.code()});
  }
  std::cout << join(in_columns(rows, "  "), "\n") << '\n';
  std::cout << "\nA code is shown only once. Give it to its holder and nobody else.\n";
}

journal::ControlReply change_seat(const Options& options, wire::SeatChanged::Change change,
                                  const std::string& name) {
  journal::ControlRequest request;
  request.mutable_change_seat()->set_campaign(printable(options.campaign));
  umpire::ChangeSeat& wanted = *request.mutable_change_seat()->mutable_change();
  wanted.set_change(change);
  wanted.mutable_seat()->set_name(printable(name));
  wanted.mutable_seat()->set_audience(wire::UMPIRE);  // Only an addition reads it.
  return administer(folder_of(options), request);
}

void allow_many_sockets() {
  if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);
  }
}

Address listen_address(const Options& options) {
  try {
    return parse_address(options.listen);
  } catch (const Failure& failure) {
    throw UsageError(failure.what());
  }
}

}  // namespace

void serve(const Options& options) {
  const Address address = listen_address(options);
  const int max_connections = parse_integer(options.max_connections).value_or(0);
  if (max_connections < 1) {
    throw UsageError("--max-connections takes a whole number from 1.");
  }
  const store::DataFolder folder = folder_of(options);
  const std::optional<Descriptor> lock = lock_unless_served(folder);
  if (!lock) {
    throw Failure(
        "Another vedette-server is already running on {}. One server serves every campaign in a "
        "folder.",
        folder.path().string());
  }
  allow_many_sockets();
  host::Surroundings surroundings;
  surroundings.max_connections = static_cast<std::size_t>(max_connections);
  surroundings.log = [](const std::string& line) {
    std::cerr << fmt::format("{} {}\n", utc_text(now()), printable(line));
  };
  net::serve(folder, address, surroundings, [](const Address& real) {
    std::cout << "listening on " << address_text(real) << std::endl;
  });
}

void new_campaign(const Options& options) {
  const scenario::Reading reading = scenario::open_scenario(options.scenario);
  journal::ControlRequest request;
  request.mutable_found()->set_umpire(!options.no_umpire);
  request.mutable_found()->set_may_rename(options.campaign.empty());
  journal::Founding& founding = *request.mutable_found()->mutable_founding();
  founding.set_name(options.campaign.empty() ? reading.scenario.setting().name()
                                             : tidy(options.campaign));
  *founding.mutable_scenario() = reading.scenario;
  if (!options.chance.empty()) {
    *founding.mutable_script() = scenario::read_script(read_file(options.chance), options.chance,
                                                       reading.scenario.setting());
    founding.mutable_scenario()->mutable_setting()->set_scripted(true);
  }
  for (const std::string& warning : reading.warnings) {
    std::cerr << warning << '\n';
  }
  const journal::ControlReply reply = administer(folder_of(options), request);
  print_codes(reply, options,
              fmt::format("The campaign {} is ready in {}.", quote(reply.campaign()),
                          printable(folder_of(options).path().string())));
  if (!options.json) {
    std::cout << "With \"vedette-server serve\" running here, players use \"vedette join CODE "
                 "--server HOST\".\n";
  }
}

void reissue_code(const Options& options) {
  print_codes(change_seat(options, wire::SeatChanged::REISSUED, options.seat), options,
              "The old code no longer works, and every seat has been told.");
}

void add_umpire(const Options& options) {
  print_codes(change_seat(options, wire::SeatChanged::ADDED,
                          options.seat.empty() ? std::string{keyword(wire::UMPIRE)} : options.seat),
              options, "The campaign has a new umpire's seat, and every seat has been told.");
}

}  // namespace vedette::cli
