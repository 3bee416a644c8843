#include "server/rules/state/shared_boards.h"

#include <mutex>
#include <string>

#include "common/base/shared_pool.h"
#include "common/crypto/digest.h"

namespace vedette::rules {

std::shared_ptr<const Board> shared_board(const wire::Setting& setting) {
  static std::mutex mutex;
  static SharedPool<std::string, const Board> boards;
  const std::string key = sha256(setting.SerializeAsString());
  if (const std::scoped_lock lock{mutex}; std::shared_ptr<const Board> held = boards.find(key)) {
    return held;
  }
  // A large board takes long to make, so that is done without the lock.
  Board made{setting};
  const std::scoped_lock lock{mutex};
  return boards.find_or_make(key, [&made] { return std::move(made); });
}

}  // namespace vedette::rules
