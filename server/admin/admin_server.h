#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "proto/journal/control.pb.h"
#include "server/store/data_folder.h"

namespace vedette::admin {

/// What the host's page needs of the server that it belongs to.
struct AdminServices {
  store::DataFolder folder;
  /// As the host's commands do it. Throws a Failure.
  std::function<journal::ControlReply(const journal::ControlRequest&)> administer;
  /// The players' page, for slips.
  std::function<std::string()> players_link;
};

/// Where the folder's page was last served, with its key. Throws a Failure if it never was.
std::string last_link(const store::DataFolder& folder);

/// Serves the host's page on loopback, on a thread of its own, until it is destroyed.
class AdminServer {
 public:
  /// With no port, the usual one, or else the last one, or else any that is free. Throws a Failure.
  AdminServer(const AdminServices& services, std::optional<std::uint16_t> port);
  ~AdminServer();
  AdminServer(const AdminServer&) = delete;
  AdminServer& operator=(const AdminServer&) = delete;

  /// With the key after "#".
  std::string link() const;

 private:
  class Counter;
  std::unique_ptr<Counter> counter_;
};

}  // namespace vedette::admin
