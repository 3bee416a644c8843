#include "server/hosting/folder_control.h"

#include <chrono>
#include <thread>

#include "common/base/failure.h"
#include "common/net/interfaces.h"
#include "server/host/host.h"

namespace vedette::hosting {
namespace {

class NullTransport final : public host::Transport {
 public:
  void send(host::ConnectionId /*connection*/, SharedBuffers /*frame*/) override {}

  void close(host::ConnectionId /*connection*/) override {}
};

journal::ControlReply unless_refused(journal::ControlReply reply) {
  if (reply.name_refused()) {
    throw host::NameRefused("{}", reply.error());
  }
  if (!reply.error().empty()) {
    throw Failure("{}", reply.error());
  }
  return reply;
}

}  // namespace

std::optional<File> lock_unless_served(const store::DataFolder& folder) {
  constexpr std::chrono::milliseconds kPause{20};
  constexpr std::chrono::seconds kPatience{10};
  for (auto waited = kPause; waited < kPatience; waited += kPause) {
    if (std::optional<File> lock = folder.try_lock()) {
      return lock;
    }
    if (net::find_listener(folder)) {
      return std::nullopt;
    }
    std::this_thread::sleep_for(kPause);
  }
  throw Failure(
      "Another vedette-server has locked {} and does not answer. If it is serving, stop it, and "
      "try again.",
      folder.path().string());
}

journal::ControlReply administer_alone(store::Database& database,
                                       const journal::ControlRequest& request) {
  NullTransport transport;
  host::Host host{database, transport, {}};
  journal::ControlReply reply;
  host.administer(request, [&reply](const journal::ControlReply& result) { reply = result; });
  while (const host::Batch* batch = host.begin_commit()) {
    database.append(*batch);
    host.committed();
  }
  // These are the addresses that a server would have if it were started with no options.
  for (const std::string& address : addresses_to_tell({.host = "0.0.0.0"})) {
    reply.add_addresses(address);
  }
  return reply;
}

journal::ControlReply administer(const store::DataFolder& folder,
                                 const journal::ControlRequest& request) {
  const std::optional<File> lock = lock_unless_served(folder);
  if (!lock) {
    return administer_served(net::find_listener(folder).value_or(net::ControlAddress{}), request);
  }
  store::Database database{folder, store::Database::Access::kWrite};
  if (database.is_read_only()) {
    throw Failure("{} is read-only, so nothing has changed.", folder.database().string());
  }
  return unless_refused(administer_alone(database, request));
}

journal::ControlReply administer_served(const net::ControlAddress& server,
                                        const journal::ControlRequest& request) {
  return unless_refused(net::ask_server(server, request));
}

}  // namespace vedette::hosting
