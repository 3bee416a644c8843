#include "server/cli/transfer.h"

#include <iostream>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/base/words.h"
#include "server/cli/administer.h"
#include "server/host/storage/campaign_cache.h"
#include "server/store/database.h"

namespace vedette::cli {

void export_campaign(const Options& options) {
  store::Database database{folder_of(options), store::Database::Access::kRead};
  const host::CampaignCache cache{database};
  const host::CampaignId id = cache.find(options.campaign);
  database.copy_campaign(id, options.file, [](const journal::Record& /*record*/) {});
  std::cout << fmt::format(
      "{} is copied to {}, with the secrets of both sides. Once it is imported elsewhere, do not "
      "serve it here too.\n",
      quote(cache.names().at(id)), printable(options.file));
}

void import_campaign(const Options& options) {
  store::Database source{options.file, store::Database::Access::kRead};
  journal::ControlRequest request;
  journal::Adopt& adopt = *request.mutable_adopt();
  adopt.set_occasion(journal::Adopt::IMPORT);
  adopt.set_name(tidy(options.new_name));
  for (std::string& record : source.records(host::CampaignCache{source}.find(options.campaign))) {
    adopt.add_records(std::move(record));
  }
  std::cout << fmt::format("{} is imported. Its codes work here, and every seat will be told.\n",
                           quote(administer(folder_of(options), request).campaign()));
}

}  // namespace vedette::cli
