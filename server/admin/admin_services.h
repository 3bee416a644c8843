#pragma once

#include <functional>
#include <string>

#include "proto/journal/control.pb.h"
#include "server/store/data_folder.h"

namespace vedette::admin {

/// Gives the host's page what it needs from the server that it belongs to.
struct AdminServices {
  store::DataFolder folder;
  /// Changes the campaigns in the same way as the host's commands do. Throws a Failure.
  std::function<journal::ControlReply(const journal::ControlRequest&)> administer;
  /// Returns the address of the players' page, which is printed on slips.
  std::function<std::string()> players_link;
};

}  // namespace vedette::admin
