#include "tests/promises/faulty_disk.h"

#include <algorithm>

#include "common/platform/files.h"

namespace vedette::test {

/// SQLite's callbacks carry no context, so there is one disk at a time.
struct FaultyDisk::Hooks {
  static inline FaultyDisk* disk = nullptr;
  static inline sqlite3_vfs* real = nullptr;
  /// The system has one set of methods for a database, and another for its log.
  static inline std::map<const sqlite3_io_methods*, sqlite3_io_methods> wrapped;

  static const sqlite3_io_methods& real_methods(const sqlite3_file* file) {
    return *std::ranges::find_if(wrapped, [file](const auto& entry) {
              return &entry.second == file->pMethods;
            })->first;
  }

  static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags,
                  int* out_flags) {
    const int status = real->xOpen(real, name, file, flags, out_flags);
    if (status == SQLITE_OK && name != nullptr &&
        std::filesystem::path{name}.parent_path() == disk->folder_) {
      sqlite3_io_methods& methods = wrapped[file->pMethods] = *file->pMethods;
      methods.xWrite = write;
      methods.xSync = sync;
      file->pMethods = &methods;
      disk->names_[file] = name;
    }
    return status;
  }

  /// A write that fails leaves half of its bytes.
  static int write(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
    const bool fails = disk->fails_now();
    const int status = real_methods(file).xWrite(file, bytes, fails ? size / 2 : size, offset);
    return fails ? SQLITE_FULL : status;
  }

  static int sync(sqlite3_file* file, int /*flags*/) {
    if (disk->fails_now()) {
      return SQLITE_IOERR_FSYNC;
    }
    sqlite3_int64 size = 0;
    file->pMethods->xFileSize(file, &size);
    std::string& bytes = disk->synced_[disk->names_.at(file)];
    bytes.resize(static_cast<std::size_t>(size));
    return file->pMethods->xRead(file, bytes.data(), static_cast<int>(size), 0);
  }

  static int remove(sqlite3_vfs* /*vfs*/, const char* name, int sync_folder) {
    disk->synced_.erase(name);
    return real->xDelete(real, name, sync_folder);
  }
};

FaultyDisk::FaultyDisk(const std::filesystem::path& folder)
    : folder_(std::filesystem::canonical(folder)),
      vfs_(*(Hooks::real = ::sqlite3_vfs_find(nullptr))) {
  Hooks::disk = this;
  vfs_.zName = "faulty";
  vfs_.xOpen = Hooks::open;
  vfs_.xDelete = Hooks::remove;
  ::sqlite3_vfs_register(&vfs_, 1);
}

FaultyDisk::~FaultyDisk() {
  ::sqlite3_vfs_unregister(&vfs_);
  ::sqlite3_vfs_register(Hooks::real, 1);
}

void FaultyDisk::copy_synced(const std::filesystem::path& folder) const {
  for (const auto& [file, bytes] : synced_) {
    write_new_file(folder / file.filename(), bytes);
  }
}

bool FaultyDisk::fails_now() {
  const bool fails = --countdown_ == 0 || (has_failed_ && lasts_);
  has_failed_ = has_failed_ || fails;
  return fails;
}

}  // namespace vedette::test
