#include "common/platform/child_process.h"

namespace vedette {

std::optional<std::string> ChildProcess::read_line() {
  std::string line;
  while (const std::optional<char> byte = read_byte()) {
    if (*byte == '\n') {
      return line;
    }
    line += *byte;
  }
  return std::nullopt;
}

void ChildProcess::stop() {
  // A server needs a few seconds to answer its players and make its last backups.
  constexpr std::chrono::seconds kTimeToStop{15};
  ask_to_stop();
  if (!wait_for(kTimeToStop)) {
    kill();
  }
}

}  // namespace vedette
