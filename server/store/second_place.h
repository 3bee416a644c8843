#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "common/base/clock.h"
#include "server/store/data_folder.h"

namespace vedette::store {

/// Copies automatic backups to a second place, such as a stick, which may not always be there.
class SecondPlace {
 public:
  struct Status {
    std::string folder{};
    /// A backup was last copied there at this time.
    std::optional<Time> last_backup{};
    /// These two are set from the first failure until everything has been copied again.
    std::optional<Time> failed_since{};
    std::string failure{};
  };

  /// The newest backup of each of the folder's campaigns is the first to be copied.
  SecondPlace(DataFolder folder, std::filesystem::path chosen);

  /// Has the backup copied, in place of any earlier one of its campaign that is still waiting.
  void add(const std::filesystem::path& backup);
  /// Copies whatever is waiting. Returns false if something still is.
  bool copy_waiting();
  /// Unlike the other functions, this may be called from any thread.
  Status status() const;

 private:
  DataFolder folder_;
  std::filesystem::path chosen_;
  std::set<std::filesystem::path> waiting_;
  mutable std::mutex mutex_;
  Status status_;
};

}  // namespace vedette::store
