#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "server/host/scheduling/task.h"
#include "server/host/tasks/task_environment.h"

namespace vedette::host {

/// Sends a seat the code that it has claimed in the next season, unless that season has replaced
/// it. It runs in that season's queue, since no other campaign knows.
class ClaimTask final : public Task {
 public:
  struct Claim {
    ConnectionId connection;
    std::uint64_t request;
    std::string identity;
    /// This is the answer that gives the code.
    SerializedFrame answer;
  };

  ClaimTask(const TaskEnvironment& host, Claim claim) : host_(host), claim_(std::move(claim)) {}

  TaskLength length() const override { return TaskLength::kBrief; }
  void run(LoadedCampaign& /*loaded*/) override {}
  void finish(const Campaign& campaign, const TaskCost& cost) override;
  /// The code is sent, so that the season itself can say what is wrong with it.
  void fail(const TaskError& /*error*/) override { send(std::move(claim_.answer)); }

 private:
  void send(SerializedFrame frame) const;

  const TaskEnvironment& host_;
  Claim claim_;
};

}  // namespace vedette::host
