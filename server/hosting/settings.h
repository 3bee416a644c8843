#pragma once

#include <optional>
#include <string>

#include "common/cli/web_options.h"
#include "common/net/address.h"
#include "proto/journal/settings.pb.h"
#include "server/store/data_folder.h"

namespace vedette::hosting {

/// Returns the defaults if the folder has no settings. Throws a Failure if they cannot be read.
journal::Settings read_settings(const store::DataFolder& folder);
void write_settings(const store::DataFolder& folder, const journal::Settings& settings);

/// Says what to serve, and where. On the command line, whatever is empty is left to the settings.
struct ServingPlan {
  std::optional<Address> players{};
  std::optional<Address> board{};
  WebOptions web{};
  std::string notify{};
};

/// Fills in from the settings whatever the flags leave out. Whatever is added listens on
/// `default_host`. It writes any certificate to a file, for the gateway.
ServingPlan with_settings(ServingPlan flags, const journal::Settings& settings,
                          const std::string& default_host, const store::DataFolder& folder);

}  // namespace vedette::hosting
