#include "server/cli/copies.h"

#include <ranges>
#include <utility>

#include "server/host/campaign/campaign.h"
#include "server/store/backup_shelf.h"
#include "server/store/database.h"

namespace vedette::cli {
namespace {

/// Notes why, and says so, if the action fails for damage.
template <typename Action>
bool survives(Copy& copy, const Action& action) {
  try {
    action();
    return true;
  } catch (const store::Unreadable&) {
    throw;
  } catch (const NewerFormat& newer) {
    throw NewerFormat("{} is in {}. {} Update Vedette.", copy.name, copy.file.string(),
                      newer.what());
  } catch (const std::exception& error) {
    copy.problem = copy.problem.empty() ? split(error.what(), '\n').front() : copy.problem;
    return false;
  }
}

Copy read_copy(store::Database& database, host::CampaignId id, Copy copy) {
  survives(copy, [&] { copy.records = database.surviving_records(id); });
  if (!copy.records.empty() && copy.records.front().has_founding()) {
    copy.fingerprint = store::fingerprint_of(copy.records.front());
  }
  if (!survives(copy, [&] { copy.sound = database.records(id); })) {
    for (const journal::Record& record : copy.records) {
      if (record.number() == std::ssize(copy.sound) + 1) {
        copy.sound.push_back(record.SerializeAsString());
      }
    }
  }
  if (!survives(copy, [&] { host::Campaign::load(copy.sound); })) {
    copy.sound.clear();
  }
  return copy;
}

}  // namespace

bool is_same_campaign(const Copy& one, const Copy& other) {
  // A campaign that has lost its first record still has its name.
  return one.fingerprint.empty() || other.fingerprint.empty()
             ? one.name == other.name
             : one.fingerprint == other.fingerprint;
}

bool is_later(const Copy& one, const Copy& other) {
  const auto moment = [](const Copy& copy) {
    return std::pair{copy.sound.empty() ? 0 : store::record_in(copy.sound.back()).time(),
                     copy.sound.size()};
  };
  return moment(one) > moment(other);
}

std::vector<Copy> copies_in(const std::filesystem::path& file) {
  store::Database database{file, store::Database::Access::kRead};
  std::vector<Copy> copies;
  for (const auto& [id, name] : database.directory().names) {
    copies.push_back(read_copy(database, id, {name, file}));
  }
  return copies;
}

Remains remains_of(const std::filesystem::path& file) {
  Remains remains;
  try {
    if (std::filesystem::exists(file)) {
      remains.copies = copies_in(file);
      store::Database{file, store::Database::Access::kRead}.check_structure(true);
      remains.may_lack_some = false;
    }
  } catch (const store::Damaged&) {
    remains.may_lack_some = true;
  }
  return remains;
}

std::optional<Copy> newest_whole(const std::vector<std::filesystem::path>& shelf) {
  for (const std::filesystem::path& file : shelf | std::views::reverse) {
    if (Remains backup = remains_of(file);
        !backup.may_lack_some && backup.copies.size() == 1 && backup.copies[0].problem.empty()) {
      return std::move(backup.copies[0]);
    }
  }
  return std::nullopt;
}

}  // namespace vedette::cli
