#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <unordered_map>

#include "common/platform/desktop.h"
#include "server/host/connections/transport.h"

namespace vedette::net {

/// Knows which codes are connected, and which ever have been. Codes go by their identities, which
/// are no secret.
class Attendance {
 public:
  /// `file` lists the codes that have been used. Nothing but the host's page depends on it.
  Attendance(std::filesystem::path file, bool keeps_awake);

  void arrive(host::ConnectionId connection, const std::string& identity);
  void leave(host::ConnectionId connection);
  /// Lets the machine sleep once nobody has been connected for a while.
  void keep_time();

  bool has_come(const std::string& identity) const { return counts_.contains(identity); }
  bool is_here(const std::string& identity) const {
    return has_come(identity) && counts_.at(identity) > 0;
  }

 private:
  std::filesystem::path file_;
  bool keeps_awake_;
  /// Counts the connections of each code that has ever been used.
  std::unordered_map<std::string, int> counts_;
  std::unordered_map<host::ConnectionId, std::string> identities_;
  std::chrono::steady_clock::time_point last_left_;
  std::optional<StayAwake> awake_;
};

}  // namespace vedette::net
