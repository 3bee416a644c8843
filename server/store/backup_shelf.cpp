#include "server/store/backup_shelf.h"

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

/// Safe as a file's name on any system.
std::string slug_of(std::string_view name) {
  constexpr std::size_t kLongest = 30;
  std::string slug = lower_case(strip_accents(name)).substr(0, kLongest);
  std::ranges::replace_if(
      slug,
      [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); },
      '_');
  return slug;
}

int card_reached(const std::vector<std::string>& records) {
  for (const std::string& body : records | std::views::reverse) {
    const journal::Record record = record_in(body);
    for (const journal::Event& event : record.events() | std::views::reverse) {
      if (const int card =
              std::max(event.fact().card_turned().number(), event.fact().rewound().card());
          card > 0) {
        return card;
      }
    }
  }
  return 0;
}

/// Keeps the latest few, and before those the last of each of several days on which there was play.
void thin_out(std::vector<fs::path> backups) {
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

void shelve_backup(const DataFolder& folder, Database& database, host::CampaignId campaign,
                   Time time) {
  const std::vector<std::string> records = database.records(campaign);
  const int card = card_reached(records);
  const journal::Record first = record_in(records.at(0));
  const std::string fingerprint = fingerprint_of(first);
  const fs::path shelf =
      folder.backups() / fmt::format("{}-{}", slug_of(first.founding().name()), fingerprint);
  make_private_folder(folder.backups());
  make_private_folder(shelf);
  std::string stamp = utc_text(time);
  std::erase(stamp, ':');
  // The name gives only public facts, so a second backup in the same second takes the first one's
  // place.
  const fs::path file = shelf / fmt::format("{}-card-{:04}.db", stamp, card);
  const fs::path fresh = shelf / "fresh";
  fs::remove(fresh);
  database.copy_campaign(campaign, fresh);
  fs::rename(fresh, file);
  folder.note_backup(file);
  thin_out(shelved_backups(folder, fingerprint));
}

std::vector<fs::path> shelved_backups(const DataFolder& folder, const std::string& fingerprint) {
  std::vector<fs::path> backups;
  std::error_code ignored;
  for (const fs::directory_entry& shelf : fs::directory_iterator{folder.backups(), ignored}) {
    if (!shelf.path().string().ends_with(fingerprint)) {
      continue;
    }
    for (const fs::directory_entry& entry : fs::directory_iterator{shelf, ignored}) {
      if (entry.path().extension() == ".db") {
        backups.push_back(entry.path());
      }
    }
  }
  std::ranges::sort(backups, {}, [](const fs::path& file) { return file.filename(); });
  return backups;
}

}  // namespace vedette::store
