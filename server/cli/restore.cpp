#include "server/cli/restore.h"

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/base/files.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/terms/refusal.h"
#include "common/terms/repeated.h"
#include "server/cli/administer.h"
#include "server/cli/copies.h"
#include "server/host/storage/campaign_cache.h"
#include "server/publish/history.h"
#include "server/store/database.h"

namespace vedette::cli {
namespace {
namespace fs = std::filesystem;
using store::Database;

/// What is to become of one campaign.
struct Move {
  enum class Kind : std::uint8_t { kKeep, kRestore, kRecover, kLose };
  Kind kind;
  Copy copy;
};

/// The records that the backup lacks, from the other copies of it, in the order of time.
Records later_than(const Copy& backup, const std::vector<Copy>& others) {
  const Strings held = texts_of(backup.records, &journal::Record::SerializeAsString);
  std::set<std::string> seen{held.begin(), held.end()};
  Records later;
  for (const Copy& other : others) {
    if (is_same_campaign(backup, other)) {
      std::ranges::copy_if(
          other.records, std::back_inserter(later), [&](const journal::Record& record) {
            return !record.has_founding() && seen.insert(record.SerializeAsString()).second;
          });
    }
  }
  std::ranges::stable_sort(later, {}, [](const journal::Record& record) {
    return std::pair{record.time(), record.number()};
  });
  return later;
}

std::vector<Copy> chosen_from(const Options& options) {
  std::vector<Copy> copies = copies_in(options.file);
  if (!options.campaign.empty()) {
    Database database{options.file, Database::Access::kRead};
    const host::CampaignCache cache{database};
    std::erase_if(copies, [name = cache.names().at(cache.find(options.campaign))](
                              const Copy& copy) { return copy.name != name; });
  }
  if (!any_of(copies, [](const Copy& copy) { return copy.problem.empty(); })) {
    throw Failure("{} holds no campaign that can be restored, so nothing has changed. {}",
                  options.file, copies.empty() ? "" : copies.front().problem);
  }
  return copies;
}

/// The best that is left of a campaign that was not asked for. With `doubt`, even one that seems
/// whole gives way to a later backup.
Move move_for(const Copy& present, const std::vector<Copy>& shelved, bool doubt) {
  const auto backup =
      std::ranges::find_if(shelved, std::bind_front(is_same_campaign, std::cref(present)));
  if (backup != shelved.end() && (doubt || !present.problem.empty()) &&
      is_later(*backup, present)) {
    return {Move::Kind::kRecover, *backup};
  }
  if (present.problem.empty()) {
    return {Move::Kind::kKeep, present};
  }
  return {present.sound.empty() ? Move::Kind::kLose : Move::Kind::kRecover, present};
}

/// `asked` are to be restored. With `doubt`, the automatic backups may hold more than the folder.
std::vector<Move> moves_for(const std::vector<Copy>& asked, const std::vector<Copy>& present,
                            const std::vector<Copy>& shelved, bool doubt) {
  std::vector<Move> moves;
  const auto is_among = [](const std::vector<Copy>& copies, const Copy& copy) {
    return any_of(copies, std::bind_front(is_same_campaign, std::cref(copy)));
  };
  for (const Copy& copy : present) {
    if (!is_among(asked, copy)) {
      moves.push_back(move_for(copy, shelved, doubt));
    }
  }
  for (const Copy& copy : shelved) {
    if (doubt && !is_among(asked, copy) && !is_among(present, copy)) {
      moves.push_back({copy.problem.empty() ? Move::Kind::kRecover : Move::Kind::kLose, copy});
    }
  }
  for (const Copy& copy : asked) {
    moves.push_back({Move::Kind::kRestore, copy});
  }
  return moves;
}

/// One for each campaign that has automatic backups. It has a problem if none of them is whole.
std::vector<Copy> newest_shelved(const store::DataFolder& folder) {
  std::vector<Copy> copies;
  for (const auto& [fingerprint, files] : folder.shelves()) {
    copies.push_back(
        newest_whole(files).value_or(Copy{.name = files.back().parent_path().filename(),
                                          .file = files.back(),
                                          .fingerprint = fingerprint,
                                          .problem = "Its automatic backups are all damaged."}));
  }
  return copies;
}

/// Says what became of it.
std::string take_into(Database& database, const Move& move, const Records& later) {
  const Copy& copy = move.copy;
  journal::ControlRequest request;
  request.mutable_adopt()->set_occasion(move.kind == Move::Kind::kKeep ? journal::Adopt::KEEP
                                                                       : journal::Adopt::RESTORE);
  request.mutable_adopt()->mutable_records()->Add(copy.sound.begin(), copy.sound.end());
  request.mutable_adopt()->mutable_later()->Add(later.begin(), later.end());
  const Strings taken =
      texts_of(database.directory().names, [](const auto& entry) { return entry.second; });
  // Another campaign may have been given the name since.
  if (check_new_name("campaign", copy.name, taken)) {
    request.mutable_adopt()->set_name(
        fmt::format("{} {}", encode(decode(copy.name).substr(0, limits::kNameCharacters / 2)),
                    copy.fingerprint));
  }
  const journal::ControlReply reply = administer_alone(database, request);
  if (!reply.error().empty()) {
    throw Failure("{} Nothing has changed.", reply.error());
  }
  host::CampaignCache cache{database};
  const std::string status = publish::status_text(cache.open(cache.find(reply.campaign())));
  if (move.kind == Move::Kind::kRecover) {
    return fmt::format("Recovered: {}, from {}{}", status,
                       copy.problem.empty() ? "" : "what could be read of ", copy.file.string());
  }
  return (move.kind == Move::Kind::kKeep ? "Unchanged: " : "Restored:  ") + status;
}

/// Gives the folder that now holds the old file, or nothing if there was none.
std::optional<fs::path> swap_in(const store::DataFolder& folder, const fs::path& fresh) {
  std::optional<fs::path> kept;
  const bool has_old = fs::exists(folder.database()) || store::has_log(folder.database());
  for (int number = 1; has_old && (!kept || !fs::create_directory(*kept)); ++number) {
    kept = folder.path() / fmt::format("replaced-{}", number);
  }
  for (const char* suffix : {"", "-wal", "-shm"}) {
    const fs::path file = folder.database().string() + suffix;
    if (kept && fs::exists(file)) {
      fs::rename(file, *kept / file.filename());
    }
    fs::remove(file);
  }
  fs::rename(fresh, folder.database());
  sync_to_disk(folder.path());
  return kept;
}
/// Builds the folder's database afresh, with `asked` in place of what it has of them.
void rebuild(const store::DataFolder& folder, const std::vector<Copy>& asked) {
  const std::optional<Descriptor> lock = lock_unless_served(folder);
  if (!lock) {
    throw Failure("Stop the server first. Players' clients wait, and reconnect by themselves.");
  }
  const Remains present = remains_of(folder.database());
  std::vector<Copy> known = newest_shelved(folder);
  const std::vector<Move> moves =
      moves_for(asked, present.copies, known, present.may_lack_some || asked.empty());
  if (moves.empty()) {
    throw Failure("There is nothing in {} to recover from, so nothing has changed. {}",
                  folder.path().string(), folder.mending_advice());
  }
  if (!present.may_lack_some &&
      std::ranges::count(moves, Move::Kind::kKeep, &Move::kind) == std::ssize(moves)) {
    std::cout << "Every campaign is sound, and no backup is later, so nothing has changed.\n";
    return;
  }
  known.insert(known.end(), present.copies.begin(), present.copies.end());

  const fs::path fresh = folder.path() / "restoring";
  fs::remove(fresh);
  Strings outcomes;
  Strings lost;
  {
    Database database{fresh, Database::Access::kCopy};
    for (const Move& move : moves) {
      if (move.kind == Move::Kind::kLose) {
        lost.push_back(
            fmt::format("{} could not be brought back. {}", move.copy.name, move.copy.problem));
      } else {
        outcomes.push_back(
            take_into(database, move,
                      move.kind == Move::Kind::kKeep ? Records{} : later_than(move.copy, known)));
      }
    }
  }
  sync_to_disk(fresh);
  if (const std::optional<fs::path> kept = swap_in(folder, fresh)) {
    if (present.may_lack_some) {
      outcomes.emplace_back(
          "The old file was damaged. If it held a campaign that is not listed here, that one had "
          "no automatic backup: restore it from one of your own.");
    }
    outcomes.push_back(fmt::format(
        "What was replaced is kept as {}{}.", (*kept / folder.database().filename()).string(),
        present.may_lack_some ? "" : ", which can be restored in its turn"));
  }
  std::cout << join(texts_of(outcomes, printable), "\n") << std::endl;
  if (!lost.empty()) {
    throw Failure("{}", join(lost, "\n"));
  }
}

}  // namespace

void restore_backup(const Options& options) {
  std::vector<Copy> asked = chosen_from(options);
  Strings unusable;
  for (const Copy& copy : asked) {
    if (!copy.problem.empty()) {
      unusable.push_back(fmt::format("Not restored: {}. {}", copy.name, copy.problem));
    }
  }
  std::erase_if(asked, [](const Copy& copy) { return !copy.problem.empty(); });
  rebuild(folder_of(options), asked);
  if (!unusable.empty()) {
    throw Failure("{}", join(unusable, "\n"));
  }
}

void recover_folder(const Options& options) {
  rebuild(folder_of(options), {});
}

}  // namespace vedette::cli
