#include "server/store/backup_folder.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <string_view>

#include <fmt/format.h>

#include "common/base/files.h"
#include "common/base/unicode.h"
#include "common/crypto/digest.h"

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
void prune(const std::vector<fs::path>& all) {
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

void store_backup(const DataFolder& folder, Database& database, host::CampaignId campaign,
                  Time time) {
  make_private_folder(folder.backups());
  const fs::path fresh = folder.backups() / "fresh";
  fs::remove(fresh);
  fs::path campaign_folder;
  int card = 0;
  database.copy_campaign(campaign, fresh, [&](const journal::Record& record) {
    if (record.has_founding()) {
      campaign_folder = folder.backups() / fmt::format("{}-{}", slug_of(record.founding().name()),
                                                       fingerprint_of(record));
    }
    for (const journal::Event& event : record.events()) {
      const int reached =
          std::max(event.fact().card_turned().number(), event.fact().rewound().card());
      card = reached > 0 ? reached : card;
    }
  });
  make_private_folder(campaign_folder);
  std::string stamp = utc_text(time);
  std::erase(stamp, ':');
  // The name gives only public facts.
  const fs::path file = campaign_folder / fmt::format("{}-card-{:04}.db", stamp, card);
  std::vector<fs::path> backups = backups_in(campaign_folder);
  fs::rename(fresh, file);
  sync_to_disk(campaign_folder);
  folder.record_backup(file);
  // It is the newest whatever its name, which a rewind or a wrong clock may put earlier.
  std::erase(backups, file);
  backups.push_back(file);
  prune(backups);
}

}  // namespace vedette::store
