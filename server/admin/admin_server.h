#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "server/hosting/supervisor.h"

namespace vedette::admin {

/// Returns the link, with its key, at which the folder's page was last served. Throws a Failure if
/// it never was.
std::string last_link(const store::DataFolder& folder);

/// True if some server is serving the folder's page now.
bool is_being_served(const store::DataFolder& folder);

/// Serves the host's page on loopback, on a thread of its own, until it is destroyed.
class AdminServer {
 public:
  /// If no port is given, it tries the default one, then the one last used, then any that is free.
  /// Throws a Failure if it cannot listen.
  AdminServer(hosting::Supervisor& supervisor, std::optional<std::uint16_t> port);
  ~AdminServer();
  AdminServer(const AdminServer&) = delete;
  AdminServer& operator=(const AdminServer&) = delete;

  /// Returns the page's address, with the key after "#".
  std::string link() const;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace vedette::admin
