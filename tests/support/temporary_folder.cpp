#include "tests/support/temporary_folder.h"

#include "common/crypto/digest.h"
#include "common/platform/files.h"

namespace vedette::test {

TemporaryFolder::TemporaryFolder()
    : path_(std::filesystem::temp_directory_path() / ("vedette-" + to_hex(random_bytes(4)))) {
  make_private_folder(path_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TemporaryFolder::write(const std::string& name, const std::string& content) const {
  write_private_file(path_ / name, content);
  return (path_ / name).string();
}

WorkingFolder::WorkingFolder() {
  std::filesystem::current_path(path());
}

WorkingFolder::~WorkingFolder() {
  std::error_code ignored;
  std::filesystem::current_path(before_, ignored);
}

}  // namespace vedette::test
