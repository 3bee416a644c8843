#pragma once

#include "server/host/campaign/next_season.h"
#include "server/store/data_folder.h"

namespace vedette::store {

/// Plans the sequel to the folder's campaign of that name. It changes nothing, and throws a
/// Failure.
host::NextSeason plan_next_season(const DataFolder& folder, const std::string& earlier,
                                  const std::optional<journal::Scenario>& scenario,
                                  bool with_umpire);

}  // namespace vedette::store
