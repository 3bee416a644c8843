#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <set>
#include <vector>

#include "common/base/failure.h"
#include "server/host/storage/storage.h"
#include "server/store/data_folder.h"
#include "server/store/sqlite_file.h"

namespace SQLite {
class Statement;
}  // namespace SQLite

namespace vedette::store {

/// Parses a body that has matched its checksum.
journal::Record record_in(const std::string& body);

/// One connection to a folder's SQLite file, for one thread at a time.
class Database final : public host::Storage {
 public:
  enum class Access : std::uint8_t {
    /// Works beside a running server.
    kRead,
    /// Creates the file if need be. The caller holds the folder's lock.
    kWrite,
    /// Creates a copy, which must be whole in its one file.
    kCopy,
  };

  /// Touches nothing, and throws DamagedFile, UnreadableFile or NewerFormat, if the file cannot be
  /// used. Reading it may throw the first two as well.
  Database(std::filesystem::path file, Access access);
  Database(const DataFolder& folder, Access access);
  ~Database() override;
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  host::CampaignIndex campaign_index() override;
  std::vector<std::string> records(host::CampaignId campaign) override;
  int record_count(host::CampaignId campaign) override;
  std::optional<Time> last_backup() override;
  bool is_read_only() const;

  /// Returns once the batch is on the disk.
  void append(const host::Batch& batch);
  /// Moves what it can from the log into the file, so that a copy of the file alone is whole.
  void checkpoint();
  /// Writes a consistent copy to a file that must not exist.
  void back_up(const std::filesystem::path& file);

  /// Copies one campaign to a file that must not exist. Its records are checked on the way, and
  /// passed to any `edit`.
  void copy_campaign(host::CampaignId campaign, const std::filesystem::path& file,
                     const std::function<void(journal::Record&)>& edit = nullptr);

  /// Returns a text that identifies the last record of any campaign.
  std::string last_record_mark();
  /// Lists the campaigns that have a later record than the marked one, or all if it is not here.
  std::set<host::CampaignId> changed_since(const std::string& mark);

  /// Returns the records that can still be read, however damaged the rest are.
  std::vector<journal::Record> surviving_records(host::CampaignId campaign);
  /// Throws a Failure if the file's structure is damaged. To be `thorough` takes longer.
  void check_structure(bool thorough);

 private:
  void prepare(Access access);
  /// Visits each record, and throws a Failure at the first that does not match its checksum.
  void read_records(host::CampaignId campaign, const std::function<void(std::string)>& visit);
  void insert(const host::Batch& batch);

  std::filesystem::path file_;
  std::unique_ptr<SQLite::Database> sqlite_;
  std::unique_ptr<SQLite::Statement> insert_record_;
};

}  // namespace vedette::store
