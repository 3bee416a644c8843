#pragma once

#include <optional>

#include "common/platform/child_process.h"
#include "proto/admin/campaigns.pb.h"
#include "server/store/data_folder.h"

namespace vedette::admin {

/// Runs one tutorial at a time, with the players' program, until the server stops.
class TutorialRunner {
 public:
  /// Ends any tutorial that is running, and starts another. Throws a Failure.
  Tutorial start(const store::DataFolder& folder, const StartTutorial& request);

 private:
  std::optional<ChildProcess> program_;
};

}  // namespace vedette::admin
