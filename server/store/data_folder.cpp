#include "server/store/data_folder.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <fstream>

#include "common/base/failure.h"
#include "common/base/words.h"
#include "common/platform/files.h"
#include "common/protocol/repeated.h"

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
    if (!any_of(std::array{"vedette.db", "lock", "control", "backups", "last-", "codes-used",
                           "settings.json", "transfers", "web", "workshop", "replaced-",
                           "restoring", "solo", "tutorial"},
                starts_it)) {
      return restrict_to_owner(folder.database());
    }
  }
  restrict_to_owner(folder.path());
}
}  // namespace

std::optional<File> DataFolder::try_lock() const {
  make_private_folder(path_);
  File lock{path_ / "lock", File::Mode::kCreateOrUpdate};
  if (!lock.try_lock()) {
    return std::nullopt;
  }
  close_to_others(*this);
  // A server that was killed has left this behind.
  std::error_code ignored;
  std::filesystem::remove(control(), ignored);
  return lock;
}

std::map<std::string, std::vector<std::filesystem::path>> DataFolder::backups_by_campaign() const {
  namespace fs = std::filesystem;
  std::map<std::string, std::vector<fs::path>> backups_by_campaign;
  if (!fs::exists(backups())) {
    return backups_by_campaign;
  }
  for (const fs::directory_entry& campaign_folder : fs::directory_iterator{backups()}) {
    if (campaign_folder.is_directory()) {
      for (fs::path& file : backups_in(campaign_folder)) {
        backups_by_campaign[split(campaign_folder.path().filename().string(), '-').back()]
            .push_back(std::move(file));
      }
    }
  }
  // A campaign that has been renamed has two folders.
  for (auto& [fingerprint, files] : backups_by_campaign) {
    std::ranges::sort(files, {}, [](const fs::path& file) { return file.filename(); });
  }
  return backups_by_campaign;
}

std::string DataFolder::recovery_advice() const {
  constexpr std::size_t kMaxNamed = 12;
  Strings newest = texts_of(backups_by_campaign(), [](const auto& campaign_folder) {
    return campaign_folder.second.back().string();
  });
  if (newest.empty()) {
    return "There is no automatic backup here. \"vedette-server restore FILE\" goes back to one of "
           "your own. To start afresh, choose another folder with --data.";
  }
  std::ranges::sort(newest);
  if (const std::size_t count = newest.size(); count > kMaxNamed) {
    newest.resize(kMaxNamed);
    newest.push_back(fmt::format("and {} more", count - kMaxNamed));
  }
  return "\"vedette-server recover\" brings every campaign back from its newest backup:\n  " +
         join(newest, "\n  ");
}

void DataFolder::record_backup(const std::filesystem::path& file) const {
  if_possible([&] {
    write_private_file(path_ / "last-backup", std::filesystem::absolute(file).string() + "\n");
  });
}

std::optional<Time> DataFolder::last_backup() const {
  return time_written(path_ / "last-backup");
}

std::optional<Time> DataFolder::last_running() const {
  std::int64_t seconds = 0;
  return std::ifstream{path_ / "last-running"} >> seconds ? std::optional{from_seconds(seconds)}
                                                          : std::nullopt;
}

void DataFolder::record_running(Time time) const {
  if_possible(
      [&] { write_private_file(path_ / "last-running", fmt::format("{}\n", to_seconds(time))); });
}

std::optional<Time> time_written(const std::filesystem::path& file) {
  std::error_code missing;
  const auto time = std::filesystem::last_write_time(file, missing);
  return missing ? std::nullopt
                 : std::optional{std::chrono::floor<std::chrono::seconds>(
                       std::chrono::file_clock::to_sys(time))};
}

std::vector<std::filesystem::path> backups_in(const std::filesystem::path& campaign_folder) {
  std::vector<std::filesystem::path> files;
  for (const std::filesystem::directory_entry& entry :
       std::filesystem::directory_iterator{campaign_folder}) {
    if (entry.path().extension() == ".db") {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace vedette::store
