#include "server/store/data_folder.h"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>

#include "common/base/failure.h"
#include "common/base/files.h"

namespace vedette::store {

std::optional<Descriptor> DataFolder::try_lock() const {
  make_private_folder(path_);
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

}  // namespace vedette::store
