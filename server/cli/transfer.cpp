#include "server/cli/transfer.h"

#include <iostream>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/base/words.h"
#include "server/host/storage/campaign_cache.h"
#include "server/hosting/folder_control.h"
#include "server/hosting/restoring.h"
#include "server/store/database.h"

namespace vedette::cli {

void export_campaign(const Options& options) {
  store::Database database{folder_of(options), store::Database::Access::kRead};
  const host::CampaignCache cache{database};
  const host::CampaignId id = cache.find(options.campaign);
  database.copy_campaign(id, options.file);
  std::cout << fmt::format(
      "{} is copied to {}, with the secrets of every side. Once it is imported elsewhere, do not "
      "serve it here too.\n",
      quote(cache.names().at(id)), printable(options.file));
}

void import_campaign(const Options& options) {
  const journal::ControlRequest request =
      hosting::import_request(options.file, options.campaign, options.new_name);
  std::cout << fmt::format("{} is imported. Its codes work here, and every seat will be told.\n",
                           quote(hosting::administer(folder_of(options), request).campaign()));
}

}  // namespace vedette::cli
