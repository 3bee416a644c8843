#include "server/hosting/restoring.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/platform/files.h"
#include "common/protocol/refusal.h"
#include "common/protocol/repeated.h"
#include "server/host/storage/campaign_cache.h"
#include "server/hosting/campaign_copies.h"
#include "server/hosting/folder_control.h"
#include "server/publish/history.h"
#include "server/store/database.h"
#include "server/store/notice_queue.h"

namespace vedette::hosting {
namespace {
namespace fs = std::filesystem;
using store::Database;

/// Says what a restore does with one campaign.
struct RestoreStep {
  enum class Kind : std::uint8_t { kKeep, kRestore, kRecover, kLose };
  Kind kind;
  CampaignCopy copy;
};

/// Returns the records that the backup lacks, from the other copies of it, in the order of time.
Records later_than(const CampaignCopy& backup, const std::vector<CampaignCopy>& others) {
  const Strings held = texts_of(backup.records, &journal::Record::SerializeAsString);
  std::set<std::string> seen{held.begin(), held.end()};
  Records later;
  for (const CampaignCopy& other : others) {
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

std::vector<CampaignCopy> chosen_from(const fs::path& file, const std::string& campaign) {
  std::vector<CampaignCopy> copies = copies_in(file);
  if (!campaign.empty()) {
    Database database{file, Database::Access::kRead};
    const host::CampaignCache cache{database};
    std::erase_if(copies, [name = cache.names().at(cache.find(campaign))](
                              const CampaignCopy& copy) { return copy.name != name; });
  }
  if (!any_of(copies, [](const CampaignCopy& copy) { return copy.problem.empty(); })) {
    throw Failure("{} holds no campaign that can be restored, so nothing has changed. {}",
                  file.string(), copies.empty() ? "" : copies.front().problem);
  }
  return copies;
}

/// Picks the best copy of a campaign that was not asked for. With `doubt`, even one that seems
/// whole gives way to a later backup.
RestoreStep step_for(const CampaignCopy& present, const std::vector<CampaignCopy>& backed_up,
                     bool doubt) {
  const auto backup =
      std::ranges::find_if(backed_up, std::bind_front(is_same_campaign, std::cref(present)));
  if (backup != backed_up.end() && (doubt || !present.problem.empty()) &&
      is_later(*backup, present)) {
    return {RestoreStep::Kind::kRecover, *backup};
  }
  if (present.problem.empty()) {
    return {RestoreStep::Kind::kKeep, present};
  }
  return {present.intact.empty() ? RestoreStep::Kind::kLose : RestoreStep::Kind::kRecover, present};
}

/// `asked` are to be restored. With `doubt`, the automatic backups may hold more than the folder.
std::vector<RestoreStep> steps_for(const std::vector<CampaignCopy>& asked,
                                   const std::vector<CampaignCopy>& present,
                                   const std::vector<CampaignCopy>& backed_up, bool doubt) {
  std::vector<RestoreStep> steps;
  const auto is_among = [](const std::vector<CampaignCopy>& copies, const CampaignCopy& copy) {
    return any_of(copies, std::bind_front(is_same_campaign, std::cref(copy)));
  };
  for (const CampaignCopy& copy : present) {
    if (!is_among(asked, copy)) {
      steps.push_back(step_for(copy, backed_up, doubt));
    }
  }
  for (const CampaignCopy& copy : backed_up) {
    if (doubt && !is_among(asked, copy) && !is_among(present, copy)) {
      steps.push_back(
          {copy.problem.empty() ? RestoreStep::Kind::kRecover : RestoreStep::Kind::kLose, copy});
    }
  }
  for (const CampaignCopy& copy : asked) {
    steps.push_back({RestoreStep::Kind::kRestore, copy});
  }
  return steps;
}

/// Returns a copy of each campaign that has automatic backups. A copy has a problem if none of them
/// is whole.
std::vector<CampaignCopy> newest_backups(const store::DataFolder& folder) {
  std::vector<CampaignCopy> copies;
  for (const auto& [fingerprint, files] : folder.backups_by_campaign()) {
    copies.push_back(newest_whole(files).value_or(
        CampaignCopy{.name = files.back().parent_path().filename().string(),
                     .file = files.back(),
                     .fingerprint = fingerprint,
                     .problem = "Its automatic backups are all damaged."}));
  }
  return copies;
}

/// Restores one campaign, and returns a sentence that says what became of it.
std::string restore_into(Database& database, const RestoreStep& move, const Records& later) {
  const CampaignCopy& copy = move.copy;
  journal::ControlRequest request;
  request.mutable_adopt()->set_occasion(
      move.kind == RestoreStep::Kind::kKeep ? journal::Adopt::KEEP : journal::Adopt::RESTORE);
  request.mutable_adopt()->mutable_records()->Add(copy.intact.begin(), copy.intact.end());
  request.mutable_adopt()->mutable_later()->Add(later.begin(), later.end());
  const Strings taken =
      texts_of(database.campaign_index().names, [](const auto& entry) { return entry.second; });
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
  if (move.kind == RestoreStep::Kind::kRecover) {
    return fmt::format("Recovered: {}, from {}{}", status,
                       copy.problem.empty() ? "" : "what could be read of ", copy.file.string());
  }
  return (move.kind == RestoreStep::Kind::kKeep ? "Unchanged: " : "Restored:  ") + status;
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
  rename_durably(fresh, folder.database());
  return kept;
}

/// Builds the folder's database afresh, with `asked` in place of what it has of them.
RestoreOutcome rebuild(const store::DataFolder& folder, const std::vector<CampaignCopy>& asked) {
  const SurvivingCopies present = surviving_copies_in(folder.database());
  std::vector<CampaignCopy> known = newest_backups(folder);
  const std::vector<RestoreStep> steps =
      steps_for(asked, present.copies, known, present.may_lack_some || asked.empty());
  if (steps.empty()) {
    throw Failure("There is nothing in {} to recover from, so nothing has changed. {}",
                  folder.path().string(), folder.recovery_advice());
  }
  if (!present.may_lack_some && std::ranges::count(steps, RestoreStep::Kind::kKeep,
                                                   &RestoreStep::kind) == std::ssize(steps)) {
    return {{"Every campaign is sound, and no backup is later, so nothing has changed."}};
  }
  known.insert(known.end(), present.copies.begin(), present.copies.end());

  const fs::path fresh = folder.path() / "restoring";
  fs::remove(fresh);
  Strings outcomes;
  Strings lost;
  {
    Database database{fresh, Database::Access::kCopy};
    for (const RestoreStep& move : steps) {
      if (move.kind == RestoreStep::Kind::kLose) {
        lost.push_back(
            fmt::format("{} could not be brought back. {}", move.copy.name, move.copy.problem));
      } else {
        outcomes.push_back(restore_into(
            database, move,
            move.kind == RestoreStep::Kind::kKeep ? Records{} : later_than(move.copy, known)));
      }
    }
  }
  store::copy_notices(folder.database(), fresh);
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
  return {outcomes, lost};
}

}  // namespace

RestoreOutcome restore(const store::DataFolder& folder, const fs::path& file,
                       const std::string& campaign) {
  std::vector<CampaignCopy> asked = chosen_from(file, campaign);
  Strings unusable;
  for (const CampaignCopy& copy : asked) {
    if (!copy.problem.empty()) {
      unusable.push_back(fmt::format("Not restored: {}. {}", copy.name, copy.problem));
    }
  }
  std::erase_if(asked, [](const CampaignCopy& copy) { return !copy.problem.empty(); });
  RestoreOutcome outcome = rebuild(folder, asked);
  append(outcome.failures, unusable);
  return outcome;
}

RestoreOutcome recover(const store::DataFolder& folder) {
  return rebuild(folder, {});
}

journal::ControlRequest import_request(const fs::path& file, const std::string& campaign,
                                       const std::string& new_name) {
  Database source{file, Database::Access::kRead};
  journal::ControlRequest request;
  journal::Adopt& adopt = *request.mutable_adopt();
  adopt.set_occasion(journal::Adopt::IMPORT);
  adopt.set_name(tidy(new_name));
  for (std::string& record : source.records(host::CampaignCache{source}.find(campaign))) {
    adopt.add_records(std::move(record));
  }
  return request;
}

}  // namespace vedette::hosting
