#include "server/store/second_place.h"

#include "common/platform/files.h"
#include "server/store/backup_folder.h"

namespace vedette::store {
namespace {

/// The time is kept in the data folder, so that it is known while a stick is out.
std::filesystem::path stamp_file(const DataFolder& folder) {
  return folder.path() / "last-second-backup";
}

}  // namespace

SecondPlace::SecondPlace(DataFolder folder, std::filesystem::path chosen)
    : folder_(std::move(folder)), chosen_(std::move(chosen)), status_{chosen_.string()} {
  if_possible([this] {
    for (const auto& [fingerprint, backups] : folder_.backups_by_campaign()) {
      add(backups.back());
    }
    if (read_file(stamp_file(folder_)) == chosen_.string()) {
      status_.last_backup = time_written(stamp_file(folder_));
    }
  });
}

void SecondPlace::add(const std::filesystem::path& backup) {
  std::erase_if(waiting_, [&backup](const std::filesystem::path& earlier) {
    return earlier.parent_path() == backup.parent_path();
  });
  waiting_.insert(backup);
}

bool SecondPlace::copy_waiting() {
  Status next = status();
  try {
    for (; !waiting_.empty(); waiting_.erase(waiting_.begin())) {
      if (copy_backup(*waiting_.begin(), chosen_) || !next.last_backup) {
        next.last_backup = now();
        if_possible([this] { write_private_file(stamp_file(folder_), chosen_.string()); });
      }
    }
    next.failed_since.reset();
    next.failure.clear();
  } catch (const std::exception& error) {
    next.failed_since = next.failed_since.value_or(now());
    next.failure = error.what();
  }
  const std::scoped_lock lock{mutex_};
  status_ = next;
  return waiting_.empty();
}

SecondPlace::Status SecondPlace::status() const {
  const std::scoped_lock lock{mutex_};
  return status_;
}

}  // namespace vedette::store
