#include "common/platform/file.h"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "common/platform/posix/descriptor.h"

namespace vedette {
namespace {

int flags_for(File::Mode mode) {
  using enum File::Mode;
  switch (mode) {
    case kRead: return O_RDONLY;
    case kUpdate: return O_RDWR;
    case kCreate:
    case kCreatePrivate: return O_WRONLY | O_CREAT | O_EXCL;
    case kCreateOrUpdate: return O_RDWR | O_CREAT;
    case kAppend: break;
  }
  return O_WRONLY | O_CREAT | O_APPEND;
}

}  // namespace

File::File(std::filesystem::path path, Mode mode)
    : path_(std::move(path)),
      handle_(::open(path_.c_str(), flags_for(mode) | O_CLOEXEC,
                     mode == Mode::kCreate ? DEFFILEMODE : S_IRUSR | S_IWUSR)) {
  if (handle_ == kClosed) {
    fail_to(mode == Mode::kRead ? "read" : "write", path_);
  }
}

File::~File() {
  const Descriptor closing{static_cast<int>(handle_)};
}

std::size_t File::read(std::span<char> buffer) {
  const ssize_t count = ::read(static_cast<int>(handle_), buffer.data(), buffer.size());
  if (count < 0) {
    fail_to("read", path_);
  }
  return static_cast<std::size_t>(count);
}

void File::write(std::string_view content) {
  if (!write_all(static_cast<int>(handle_), content)) {
    fail_to("write", path_);
  }
}

void File::sync() {
  if (::fsync(static_cast<int>(handle_)) != 0) {
    fail_to("write", path_);
  }
}

bool File::try_lock() {
  if (::flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0) {
    return true;
  }
  if (errno != EWOULDBLOCK) {
    fail_to("lock", path_);
  }
  return false;
}

void rename_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (::rename(from.c_str(), to.c_str()) != 0) {
    fail_to("write", to);
  }
  File{std::filesystem::absolute(to).parent_path(), File::Mode::kRead}.sync();
}

void restrict_to_owner(const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  fs::permissions(path, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                  ignored);
}

std::string system_error_text() {
  return std::generic_category().message(errno);
}

}  // namespace vedette
