#include "server/net/attendance.h"

#include <fstream>
#include <utility>

#include "common/platform/file.h"

namespace vedette::net {

Attendance::Attendance(std::filesystem::path file, bool keeps_awake)
    : file_(std::move(file)), keeps_awake_(keeps_awake) {
  std::ifstream input{file_};
  for (std::string identity; input >> identity;) {
    counts_[identity] = 0;
  }
}

void Attendance::arrive(host::ConnectionId connection, const std::string& identity) {
  if (!has_come(identity)) {
    if_possible([&] { File{file_, File::Mode::kAppend}.write("\n" + identity); });
  }
  ++counts_[identity];
  identities_[connection] = identity;
  if (keeps_awake_ && !awake_) {
    awake_.emplace();
  }
}

void Attendance::leave(host::ConnectionId connection) {
  if (const auto left = identities_.extract(connection)) {
    --counts_[left.mapped()];
    last_left_ = std::chrono::steady_clock::now();
  }
}

void Attendance::keep_time() {
  // Phones are in their pockets while a battle is fought.
  constexpr std::chrono::hours kLongestAbsence{1};
  if (identities_.empty() && std::chrono::steady_clock::now() - last_left_ > kLongestAbsence) {
    awake_.reset();
  }
}

}  // namespace vedette::net
