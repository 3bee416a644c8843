#include "server/cli/restore.h"

#include <algorithm>
#include <filesystem>
#include <iostream>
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
#include "common/game/repeated.h"
#include "common/game/verdict.h"
#include "server/cli/administer.h"
#include "server/host/library.h"
#include "server/publish/history.h"
#include "server/store/backup_shelf.h"
#include "server/store/database.h"

namespace vedette::cli {
namespace {
namespace fs = std::filesystem;
using store::Database;
using Records = std::vector<journal::Record>;

/// One campaign in one file.
struct Copy {
  std::string name;
  /// Those that can be read.
  Records records;
  /// As they are stored. Empty unless they replay.
  Lines whole{};
  std::string problem{};
};

std::string fingerprint_of(const Copy& copy) {
  return copy.records.empty() || !copy.records.front().has_founding()
             ? ""
             : store::fingerprint_of(copy.records.front());
}

/// A campaign that has lost its first record still has its name.
bool is_same_campaign(const Copy& one, const Copy& other) {
  return fingerprint_of(one).empty() ? one.name == other.name
                                     : fingerprint_of(one) == fingerprint_of(other);
}

std::vector<Copy> copies_in(const fs::path& file) {
  Database database{file, Database::Access::kRead};
  std::vector<Copy> copies;
  for (const auto& [id, name] : database.directory().names) {
    Copy& copy = copies.emplace_back(Copy{name, database.surviving_records(id)});
    try {
      Lines records = database.records(id);
      host::Campaign::load(records);
      copy.whole = std::move(records);
    } catch (const std::exception& error) {
      copy.problem = error.what();
    }
  }
  return copies;
}

/// What is being replaced may be damaged past reading.
std::vector<Copy> copies_left_in(const fs::path& file) {
  try {
    return fs::exists(file) ? copies_in(file) : std::vector<Copy>{};
  } catch (const store::NewerFormat&) {
    throw;
  } catch (const std::exception&) {
    return {};
  }
}

/// The records that the backup lacks, from the present copy and from the latest automatic backup,
/// in the order of time.
Records later_than(const Copy& backup, std::vector<Copy> others, const store::DataFolder& folder) {
  if (const std::vector<fs::path> shelved = store::shelved_backups(folder, fingerprint_of(backup));
      !shelved.empty()) {
    std::ranges::move(copies_left_in(shelved.back()), std::back_inserter(others));
  }
  const Lines held = texts_of(backup.records, &journal::Record::SerializeAsString);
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
    const host::Library library{database};
    std::erase_if(copies, [name = library.names().at(library.find(options.campaign))](
                              const Copy& copy) { return copy.name != name; });
  }
  if (!any_of(copies, [](const Copy& copy) { return !copy.whole.empty(); })) {
    throw Failure("{} holds no campaign that can be restored, so nothing has changed. {}",
                  options.file, copies.empty() ? "" : copies.front().problem);
  }
  return copies;
}

/// Says what became of it.
std::string take_into(Database& database, const Copy& copy, journal::Adopt::Occasion occasion,
                      const Records& later) {
  journal::ControlRequest request;
  request.mutable_adopt()->set_occasion(occasion);
  request.mutable_adopt()->mutable_records()->Add(copy.whole.begin(), copy.whole.end());
  request.mutable_adopt()->mutable_later()->Add(later.begin(), later.end());
  const Lines taken =
      texts_of(database.directory().names, [](const auto& entry) { return entry.second; });
  // Another campaign may have been given the name since.
  if (check_new_name("campaign", copy.name, taken)) {
    request.mutable_adopt()->set_name(
        fmt::format("{} {}", encode(decode(copy.name).substr(0, limits::kNameCharacters / 2)),
                    fingerprint_of(copy)));
  }
  const journal::ControlReply reply = administer_alone(database, request);
  if (!reply.error().empty()) {
    throw Failure("{} Nothing has changed.", reply.error());
  }
  host::Library library{database};
  return fmt::format("{} {}", occasion == journal::Adopt::KEEP ? "Unchanged:" : "Restored: ",
                     publish::status_text(library.open(library.find(reply.campaign()))));
}

/// Gives the folder that now holds the old file, or nothing if there was none.
std::optional<fs::path> swap_in(const store::DataFolder& folder, const fs::path& fresh) {
  std::optional<fs::path> kept;
  for (int number = 1; fs::exists(folder.database()) && (!kept || !fs::create_directory(*kept));
       ++number) {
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
}  // namespace

void restore_backup(const Options& options) {
  const store::DataFolder folder = folder_of(options);
  const std::vector<Copy> backup = chosen_from(options);
  const std::optional<Descriptor> lock = lock_unless_served(folder);
  if (!lock) {
    throw Failure("Stop the server first. Players' clients wait, and reconnect by themselves.");
  }
  const std::vector<Copy> present = copies_left_in(folder.database());

  const fs::path fresh = folder.path() / "restoring";
  fs::remove(fresh);
  Lines outcomes;
  {
    Database database{fresh, Database::Access::kCopy};
    for (const Copy& copy : present) {
      if (any_of(backup, [&](const Copy& other) {
            return !other.whole.empty() && is_same_campaign(copy, other);
          })) {
        continue;
      }
      outcomes.push_back(copy.whole.empty()
                             ? fmt::format("Set aside: {}. {}", copy.name, copy.problem)
                             : take_into(database, copy, journal::Adopt::KEEP, {}));
    }
    for (const Copy& copy : backup) {
      outcomes.push_back(copy.whole.empty()
                             ? fmt::format("Not restored: {}. {}", copy.name, copy.problem)
                             : take_into(database, copy, journal::Adopt::RESTORE,
                                         later_than(copy, present, folder)));
    }
  }
  sync_to_disk(fresh);
  if (const std::optional<fs::path> kept = swap_in(folder, fresh)) {
    outcomes.push_back(
        fmt::format("What was replaced is kept as {}, which can be restored in its turn.",
                    (*kept / folder.database().filename()).string()));
  }
  std::cout << join(texts_of(outcomes, printable), "\n") << '\n';
}

}  // namespace vedette::cli
