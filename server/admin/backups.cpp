#include "server/admin/backups.h"

#include <algorithm>
#include <functional>
#include <limits>

#include "common/base/unicode.h"
#include "common/crypto/digest.h"
#include "common/platform/files.h"
#include "server/admin/campaigns.h"
#include "server/admin/refusals.h"
#include "server/admin/string_lists.h"
#include "server/host/storage/campaign_cache.h"
#include "server/hosting/campaign_copies.h"
#include "server/hosting/restoring.h"
#include "server/publish/history.h"
#include "server/store/backup_folder.h"
#include "server/store/picture_folder.h"

namespace vedette::admin {
namespace {

namespace fs = std::filesystem;
constexpr auto kToRead = store::Database::Access::kRead;

/// Returns the campaign's name in the newest file that can be read, or else that of its folder.
std::string campaign_in(const std::vector<fs::path>& backups) {
  std::string name = backups.back().parent_path().filename().string();
  if_possible([&] {
    const host::CampaignIndex index = store::Database{backups.back(), kToRead}.campaign_index();
    for (const auto& [id, own] : index.names) {
      name = own;
    }
  });
  return name;
}

void add_automatic(BackupList& list, const store::DataFolder& folder, BackupFile::Place place) {
  for (const auto& [fingerprint, backups] : folder.backups_by_campaign()) {
    const std::string campaign = campaign_in(backups);
    for (const fs::path& path : backups) {
      const store::BackupName name = store::parse_backup_name(path);
      BackupFile& file = *list.add_files();
      file.set_path(path.string());
      file.set_place(place);
      file.set_campaign(campaign);
      file.set_time(name.time);
      file.set_card(name.card);
    }
  }
}

void add_replaced(BackupList& list, const store::DataFolder& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator{folder.path()}) {
    const fs::path path = store::DataFolder{entry.path()}.database();
    if (!entry.path().filename().string().starts_with("replaced-")) {
      continue;
    }
    // A file that was replaced because it was damaged is no backup.
    if_possible([&] {
      store::Database{path, kToRead}.check_structure(false);
      BackupFile& file = *list.add_files();
      file.set_path(path.string());
      file.set_place(BackupFile::REPLACED);
      file.set_time(utc_text(store::time_written(path).value_or(Time{})));
    });
  }
}

/// The page may name only the files that it was given.
fs::path known_backup(const hosting::Supervisor& server, const std::string& path) {
  const bool is_upload = fs::path{path}.parent_path() == server.folder().transfers();
  if (!(is_upload ? fs::exists(path)
                  : find_by(list_backups(server).files(), &BackupFile::path, path) != nullptr)) {
    throw Failure("That backup is no longer there. Choose one again.");
  }
  return path;
}

std::string status_of(const hosting::CampaignCopy& copy) {
  return copy.problem.empty() ? publish::progress_text(*host::Campaign::load(copy.intact))
                              : copy.problem;
}

RestoreOutcome while_stopped(hosting::Supervisor& server,
                             const std::function<hosting::RestoreOutcome()>& rebuild) {
  RestoreOutcome outcome;
  server.restart([&] {
    const hosting::RestoreOutcome made = rebuild();
    *outcome.mutable_done() = to_repeated(made.done);
    *outcome.mutable_failures() = to_repeated(made.failures);
  });
  return outcome;
}

/// Returns the bytes of a file that `write` makes, and leaves no file.
std::string bytes_written_by(const store::DataFolder& folder,
                             const std::function<void(const fs::path&)>& write) {
  const fs::path file = folder.transfers() / "download.db";
  make_private_folder(folder.transfers());
  fs::remove(file);
  write(file);
  std::string bytes = read_file(file, std::numeric_limits<std::size_t>::max());
  fs::remove(file);
  return bytes;
}

}  // namespace

BackupList list_backups(const hosting::Supervisor& server) {
  BackupList list;
  add_automatic(list, server.folder(), BackupFile::AUTOMATIC);
  add_replaced(list, server.folder());
  if_possible([&] {
    if (const std::string chosen = server.settings().second_backup_folder(); !chosen.empty()) {
      add_automatic(list, store::second_place_in(chosen), BackupFile::SECOND_PLACE);
    }
  });
  std::stable_sort(
      list.mutable_files()->pointer_begin(), list.mutable_files()->pointer_end(),
      [](const BackupFile* one, const BackupFile* other) { return one->time() > other->time(); });
  return list;
}

BackupContents inspect_backup(const hosting::Supervisor& server, const std::string& path) {
  const std::vector<hosting::CampaignCopy> present =
      hosting::surviving_copies_in(server.folder().database()).copies;
  BackupContents contents;
  contents.set_path(path);
  for (const hosting::CampaignCopy& copy : hosting::copies_in(known_backup(server, path))) {
    BackedUpCampaign& campaign = *contents.add_campaigns();
    campaign.set_name(copy.name);
    campaign.set_status(status_of(copy));
    campaign.set_is_usable(copy.problem.empty());
    const auto here =
        std::ranges::find_if(present, std::bind_front(hosting::is_same_campaign, std::cref(copy)));
    if (here != present.end()) {
      campaign.set_name_here(here->name);
      campaign.set_status_here(status_of(*here));
    }
  }
  return contents;
}

BackupContents upload_backup(const hosting::Supervisor& server, std::string_view bytes) {
  const fs::path folder = server.folder().transfers();
  fs::remove_all(folder);
  // Another tab must not take this upload for its own.
  const fs::path file = folder / (to_hex(sha256(bytes).substr(0, 4)) + ".db");
  write_private_file(file, bytes);
  try {
    return inspect_backup(server, file.string());
  } catch (const store::DamagedFile&) {
    fs::remove_all(folder);
    throw FieldFailure{RequestRefusal::FILES,
                       Failure("That file is not one of Vedette's backups, or is damaged.")};
  }
}

RestoreOutcome restore_backup(hosting::Supervisor& server, const RestoreBackup& request) {
  // Stopping makes new backups and deletes old ones, so the chosen one is first put somewhere safe.
  const fs::path chosen = server.folder().transfers() / "chosen.db";
  const fs::path file = known_backup(server, request.path());
  make_private_folder(chosen.parent_path());
  for (const char* suffix : {"", "-wal", "-shm"}) {
    fs::remove(chosen.string() + suffix);
    if (fs::exists(file.string() + suffix)) {
      fs::copy_file(file.string() + suffix, chosen.string() + suffix);
    }
  }
  store::PictureFolder::beside(file).copy_to(store::PictureFolder::beside(chosen));
  return while_stopped(
      server, [&] { return hosting::restore(server.folder(), chosen, request.campaign()); });
}

RestoreOutcome recover_folder(hosting::Supervisor& server) {
  return while_stopped(server, [&server] { return hosting::recover(server.folder()); });
}

RestoreOutcome import_campaign(const hosting::Supervisor& server, const ImportCampaign& request) {
  const journal::ControlReply reply =
      administer_naming(server, hosting::import_request(known_backup(server, request.path()),
                                                        request.campaign(), request.name()));
  RestoreOutcome outcome;
  outcome.add_done(fmt::format("{} is imported. Its codes work here, and every seat will be told.",
                               quote(reply.campaign())));
  return outcome;
}

std::string backup_of(const store::DataFolder& folder) {
  return bytes_written_by(folder, [&folder](const fs::path& file) {
    store::Database{folder, kToRead}.back_up(file);
  });
}

std::string export_of(const store::DataFolder& folder, const std::string& campaign) {
  return bytes_written_by(folder, [&](const fs::path& file) {
    store::Database database{folder, kToRead};
    database.copy_campaign(host::CampaignCache{database}.find(campaign), file);
  });
}

}  // namespace vedette::admin
