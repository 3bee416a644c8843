#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "common/base/limits.h"
#include "common/base/words.h"

namespace vedette::scenario {

/// No more than this is unpacked from one archive, however small the file is.
inline constexpr std::size_t kMaxUnpackedBytes = 16 * limits::kMebibyte;

/// A ZIP file in memory. Its functions throw a Failure if it is damaged or unpacks to too much.
class ZipArchive {
 public:
  /// `bytes` must outlive the archive. Messages call it `file`.
  ZipArchive(std::string_view bytes, std::string file);
  ZipArchive(const ZipArchive&) = delete;
  ZipArchive& operator=(const ZipArchive&) = delete;

  static bool is_archive(std::string_view bytes) { return bytes.starts_with("PK\3\4"); }

  const std::string& file() const { return file_; }
  Strings names();
  bool has(const std::string& name);
  std::string unpack(const std::string& name);
  [[noreturn]] void fail_as_damaged() const;

  /// Minizip reads the bytes through this.
  struct Cursor {
    std::string_view bytes;
    std::size_t offset = 0;
  };

 private:
  std::string file_;
  Cursor cursor_;
  std::unique_ptr<void, int (*)(void*)> zip_;
  std::size_t unpacked_ = 0;
};

}  // namespace vedette::scenario
