#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "server/host/archive.h"
#include "server/store/data_folder.h"

namespace SQLite {
class Database;
}

namespace vedette::store {

/// One connection to a folder's SQLite file, for one thread at a time.
class Database final : public host::Archive {
 public:
  enum class Access : std::uint8_t {
    /// Works beside a running server.
    kRead,
    /// Creates the file if need be. The caller holds the folder's lock.
    kWrite,
  };

  /// Throws a Failure, and touches nothing, if the file is not Vedette's or is from a newer one.
  Database(DataFolder folder, Access access);
  ~Database() override;
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  host::Directory directory() override;
  std::vector<std::string> records(host::CampaignId campaign) override;
  std::optional<Time> last_backup() override;

  /// When it returns, the batch is on the disk.
  void append(const host::Batch& batch);
  /// Writes a consistent copy to a file that must not exist.
  void back_up(const std::filesystem::path& file);

 private:
  void prepare(Access access);

  DataFolder folder_;
  std::unique_ptr<SQLite::Database> sqlite_;
};

}  // namespace vedette::store
