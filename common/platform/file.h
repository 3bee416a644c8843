#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "common/base/failure.h"

namespace vedette {

/// An open file. Each function throws a Failure that names the file and the cause.
class File {
 public:
  enum class Mode : std::uint8_t {
    kRead,
    /// The file must exist, and is written from its start.
    kUpdate,
    /// The file must not exist.
    kCreate,
    // The remaining modes create a missing file for its owner alone.
    kCreatePrivate,
    kCreateOrUpdate,
    kAppend,
  };

  File(std::filesystem::path path, Mode mode);
  File(File&& other) noexcept
      : path_(std::move(other.path_)), handle_(std::exchange(other.handle_, kClosed)) {}
  File& operator=(File&&) = delete;
  ~File();

  /// Returns how many bytes were read, which is 0 at the end.
  std::size_t read(std::span<char> buffer);
  void write(std::string_view content);
  /// Returns once all that was written is on the disk.
  void sync();
  /// Locks the file until it is closed or the process dies. Returns false if it is locked already.
  bool try_lock();

 private:
  static constexpr std::intptr_t kClosed = -1;

  std::filesystem::path path_;
  std::intptr_t handle_ = kClosed;
};

/// Gives the file a new name in one step, in place of any that has it. Returns once that is on the
/// disk. Throws a Failure.
void rename_durably(const std::filesystem::path& from, const std::filesystem::path& to);

/// Closes a file or a folder to other users, if its disk knows of owners.
void restrict_to_owner(const std::filesystem::path& path);

/// Returns the cause of the last system call's failure on this thread, with no full stop.
std::string system_error_text();

[[noreturn]] inline void fail_to(std::string_view action, const std::filesystem::path& file) {
  const std::string cause = system_error_text();
  throw Failure("Cannot {} {}: {}.", action, file.string(), cause);
}

}  // namespace vedette
