#include "server/cli/verify.h"

#include <iostream>
#include <map>

#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/text/reports/message_json.h"
#include "server/host/storage/campaign_cache.h"
#include "server/rules/state/invariants.h"
#include "server/store/database.h"

namespace vedette::cli {
namespace {
/// Replays the campaign, and returns the number of its records.
int verify_campaign(store::Database& database, host::CampaignCache& cache, host::CampaignId id) {
  const host::Campaign& campaign = cache.open(id);
  rules::ensure_invariants(campaign.game().board(), campaign.game().position());
  for (const journal::Record& record : database.surviving_records(id)) {
    for (const journal::SeatKey& key : record.seat_keys()) {
      // A running server may have issued one since the check began.
      const host::CampaignIndex::Credential* credential = cache.credential(key.identity());
      if (credential == nullptr) {
        cache.reread_index();
        credential = cache.credential(key.identity());
      }
      if (credential == nullptr || credential->campaign != id || credential->key != key.key()) {
        throw Failure("The code of {} is damaged. Reissue it.", key.seat());
      }
    }
  }
  const int records = campaign.record_count();
  cache.close(id);
  return records;
}
}  // namespace

void verify_folder(const Options& options) {
  store::Database database{folder_of(options), store::Database::Access::kRead};
  database.check_structure(true);
  host::CampaignCache cache{database};
  Json campaigns = Json::array();
  Strings intact;
  Strings problems;
  for (const auto& [id, name] : std::map{cache.names()}) {
    try {
      const int records = verify_campaign(database, cache, id);
      campaigns.push_back({{"campaign", name}, {"records", records}});
      intact.push_back(
          fmt::format("{}: sound, {}\n", printable(name), count_of(records, "record")));
    } catch (const std::exception& error) {
      campaigns.push_back({{"campaign", name}, {"error", error.what()}});
      problems.push_back(fmt::format("{}: {}", name, error.what()));
    }
  }
  std::cout << (options.json
                    ? json_line({{"ok", problems.empty()}, {"campaigns", campaigns}}) + "\n"
                    : join(intact, ""))
            << std::flush;
  if (!problems.empty()) {
    throw Failure("{}\n{}", join(problems, "\n"), folder_of(options).recovery_advice());
  }
}

}  // namespace vedette::cli
