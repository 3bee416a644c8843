#include "server/store/data_folder.h"

#include <array>
#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>

#include "common/base/failure.h"
#include "common/base/files.h"
#include "common/game/repeated.h"

namespace vedette::store {

namespace {
/// A folder that the host also uses for other things keeps its mode. Vedette's files in it are
/// private all the same.
void close_to_others(const DataFolder& folder) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder.path(), ignored}) {
    const auto starts_it = [name = entry.path().filename().string()](const char* start) {
      return name.starts_with(start);
    };
    if (!any_of(std::array{"vedette.db", "lock", "control.sock", "backups", "last-backup",
                           "replaced-", "restoring", "solo", "tutorial"},
                starts_it)) {
      return fs::permissions(folder.database(), fs::perms::group_all | fs::perms::others_all,
                             fs::perm_options::remove, ignored);
    }
  }
  fs::permissions(folder.path(), fs::perms::group_all | fs::perms::others_all,
                  fs::perm_options::remove, ignored);
}
}  // namespace

std::optional<Descriptor> DataFolder::try_lock() const {
  make_private_folder(path_);
  close_to_others(*this);
  Descriptor lock{
      ::open((path_ / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)};
  if (lock.is_open() && ::flock(lock.get(), LOCK_EX | LOCK_NB) == 0) {
    return lock;
  }
  if (errno == EWOULDBLOCK) {
    return std::nullopt;
  }
  throw Failure("Cannot use the folder {}: {}.", path_.string(), system_error_text());
}

void DataFolder::note_backup(const std::filesystem::path& file) const {
  write_private_file(std::filesystem::absolute(backup_stamp()),
                     std::filesystem::absolute(file).string() + "\n");
}

}  // namespace vedette::store
