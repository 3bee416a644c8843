#include "server/store/seasons.h"

#include "common/crypto/digest.h"
#include "server/host/storage/campaign_cache.h"
#include "server/store/database.h"

namespace vedette::store {

host::NextSeason plan_next_season(const DataFolder& folder, const std::string& earlier,
                                  const std::optional<journal::Scenario>& scenario,
                                  bool with_umpire) {
  constexpr std::size_t kSecretBytes = 32;
  Database database{folder, Database::Access::kRead};
  host::CampaignCache cache{database};
  return next_season_of(cache.open(cache.find(earlier)), scenario, with_umpire,
                        random_bytes(kSecretBytes));
}

}  // namespace vedette::store
