#include "server/hosting/campaign_copies.h"

#include <ranges>
#include <utility>

#include "server/host/campaign/campaign.h"
#include "server/store/backup_folder.h"
#include "server/store/database.h"

namespace vedette::hosting {
namespace {

/// Returns false, and stores the cause in the copy, if the action fails because of damage.
template <typename Action>
bool survives(CampaignCopy& copy, const Action& action) {
  try {
    action();
    return true;
  } catch (const store::UnreadableFile&) {
    throw;
  } catch (const NewerFormat& newer) {
    throw NewerFormat("{} is in {}. {} Update Vedette.", copy.name, copy.file.string(),
                      newer.what());
  } catch (const std::exception& error) {
    copy.problem = copy.problem.empty() ? split(error.what(), '\n').front() : copy.problem;
    return false;
  }
}

CampaignCopy read_copy(store::Database& database, host::CampaignId id, CampaignCopy copy) {
  survives(copy, [&] { copy.records = database.surviving_records(id); });
  if (!copy.records.empty() && copy.records.front().has_founding()) {
    copy.fingerprint = store::fingerprint_of(copy.records.front());
  }
  if (!survives(copy, [&] { copy.intact = database.records(id); })) {
    for (const journal::Record& record : copy.records) {
      if (record.number() == std::ssize(copy.intact) + 1) {
        copy.intact.push_back(record.SerializeAsString());
      }
    }
  }
  if (!survives(copy, [&] { host::Campaign::load(copy.intact); })) {
    copy.intact.clear();
  }
  return copy;
}

}  // namespace

bool is_same_campaign(const CampaignCopy& one, const CampaignCopy& other) {
  // A campaign that has lost its first record still has its name.
  return one.fingerprint.empty() || other.fingerprint.empty()
             ? one.name == other.name
             : one.fingerprint == other.fingerprint;
}

bool is_later(const CampaignCopy& one, const CampaignCopy& other) {
  const auto moment = [](const CampaignCopy& copy) {
    return std::pair{copy.intact.empty() ? 0 : store::record_in(copy.intact.back()).time(),
                     copy.intact.size()};
  };
  return moment(one) > moment(other);
}

std::vector<CampaignCopy> copies_in(const std::filesystem::path& file) {
  store::Database database{file, store::Database::Access::kRead};
  std::vector<CampaignCopy> copies;
  for (const auto& [id, name] : database.campaign_index().names) {
    copies.push_back(read_copy(database, id, {name, file}));
  }
  return copies;
}

SurvivingCopies surviving_copies_in(const std::filesystem::path& file) {
  SurvivingCopies remains;
  try {
    if (std::filesystem::exists(file)) {
      remains.copies = copies_in(file);
      store::Database{file, store::Database::Access::kRead}.check_structure(true);
      remains.may_lack_some = false;
    }
  } catch (const store::DamagedFile&) {
    remains.may_lack_some = true;
  }
  return remains;
}

std::optional<CampaignCopy> newest_whole(const std::vector<std::filesystem::path>& backups) {
  for (const std::filesystem::path& file : backups | std::views::reverse) {
    if (SurvivingCopies backup = surviving_copies_in(file);
        !backup.may_lack_some && backup.copies.size() == 1 && backup.copies[0].problem.empty()) {
      return std::move(backup.copies[0]);
    }
  }
  return std::nullopt;
}

}  // namespace vedette::hosting
