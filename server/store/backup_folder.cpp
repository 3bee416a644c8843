#include "server/store/backup_folder.h"

#include <algorithm>
#include <limits>
#include <ranges>
#include <set>
#include <string_view>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/crypto/digest.h"
#include "common/platform/file.h"
#include "common/platform/files.h"
#include "server/store/picture_folder.h"

namespace vedette::store {
namespace {
namespace fs = std::filesystem;

constexpr std::size_t kLatestKept = 12;
constexpr std::size_t kDaysKept = 12;
constexpr std::size_t kDateLength = std::string_view{"2026-03-14"}.size();
constexpr std::size_t kMinuteLength = std::string_view{"2026-03-14T1905"}.size();

/// Returns a form of the name that is safe for a file on any system.
std::string slug_of(std::string_view name) {
  constexpr std::size_t kLongest = 30;
  std::string slug = lower_case(strip_accents(name)).substr(0, kLongest);
  std::ranges::replace_if(
      slug,
      [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); },
      '_');
  return slug;
}

/// Keeps the latest few, and before those the last of each of several days on which there was play.
/// A minute has only one, so that a flurry of results does not push out the rest.
void prune_before(const fs::path& newest) {
  // It is the newest whatever its name, which a rewind or a wrong clock may put earlier.
  std::vector<fs::path> all = backups_in(newest.parent_path());
  std::erase(all, newest);
  all.push_back(newest);
  std::vector<fs::path> backups;
  for (const fs::path& file : all) {
    if (!backups.empty() && file.filename().string().starts_with(
                                backups.back().filename().string().substr(0, kMinuteLength))) {
      fs::remove(backups.back());
      backups.pop_back();
    }
    backups.push_back(file);
  }
  backups.resize(backups.size() - std::min(backups.size(), kLatestKept));
  std::set<std::string> days;
  for (const fs::path& file : backups | std::views::reverse) {
    if (!days.insert(file.filename().string().substr(0, kDateLength)).second ||
        days.size() > kDaysKept) {
      fs::remove(file);
    }
  }
}
}  // namespace

std::string fingerprint_of(const journal::Record& first) {
  return to_hex(sha256(first.chance_key()).substr(0, 4));
}

std::filesystem::path store_backup(const DataFolder& folder, Database& database,
                                   host::CampaignId campaign, Time time) {
  make_private_folder(folder.backups());
  const fs::path fresh = folder.backups() / "fresh";
  fs::remove(fresh);
  fs::path campaign_folder;
  int card = 0;
  database.copy_campaign(campaign, fresh, [&](journal::Record& record) {
    if (record.has_founding()) {
      campaign_folder = folder.backups() / fmt::format("{}-{}", slug_of(record.founding().name()),
                                                       fingerprint_of(record));
      make_private_folder(campaign_folder);
    }
    PictureFolder::beside(campaign_folder / fresh.filename()).take_from(record);
    for (const journal::Event& event : record.events()) {
      const int reached =
          std::max(event.fact().card_turned().number(), event.fact().rewound().card());
      card = reached > 0 ? reached : card;
    }
  });
  std::string stamp = utc_text(time);
  std::erase(stamp, ':');
  // The name gives only public facts.
  fs::path file = campaign_folder / fmt::format("{}-card-{:04}.db", stamp, card);
  rename_durably(fresh, file);
  folder.record_backup(file);
  prune_before(file);
  return file;
}

BackupName parse_backup_name(const fs::path& file) {
  const std::string name = file.stem().string();
  std::string time = name.substr(0, name.find("-card-"));
  if (time.size() > kMinuteLength) {
    time.insert(kMinuteLength, ":").insert(kMinuteLength - 2, ":");
  }
  return {time, parse_integer(split(name, '-').back()).value_or(0)};
}

DataFolder second_place_in(const fs::path& chosen) {
  return DataFolder{chosen / "Vedette"};
}

bool copy_backup(const fs::path& file, const fs::path& chosen) {
  // The folder of a stick that has been pulled out must not be made again on this disk.
  if (std::error_code unknown; !fs::is_directory(chosen, unknown)) {
    throw Failure("{} is not there. If it is on a stick, plug that in.", chosen.string());
  }
  const DataFolder place = second_place_in(chosen);
  const fs::path copy = place.backups() / file.parent_path().filename() / file.filename();
  if (std::error_code missing; fs::file_size(copy, missing) == fs::file_size(file)) {
    return false;
  }
  make_private_folder(place.path());
  make_private_folder(copy.parent_path());
  PictureFolder::beside(file).copy_to(PictureFolder::beside(copy));
  write_private_file(copy, read_file(file, std::numeric_limits<std::size_t>::max()));
  prune_before(copy);
  return true;
}

}  // namespace vedette::store
