#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "server/host/scheduling/task.h"
#include "server/host/tasks/task_environment.h"

namespace vedette::host {

/// Replaces codes in a sequel, because the seats that claimed them have had their own replaced.
class RenewCodesTask final : public Task {
 public:
  RenewCodesTask(const TaskEnvironment& host, CampaignId sequel, std::vector<CodeRenewal> renewals,
                 CommitGate::Continuation done)
      : host_(host), sequel_(sequel), renewals_(std::move(renewals)), done_(std::move(done)) {}

  void run(LoadedCampaign& loaded) override;
  void finish(const Campaign& campaign, const TaskCost& cost) override;
  void fail(const TaskError& error) override;

 private:
  const TaskEnvironment& host_;
  CampaignId sequel_;
  std::vector<CodeRenewal> renewals_;
  CommitGate::Continuation done_;
};

/// Finds the sequel by a code, since it may have been renamed. Returns nothing if it is not in this
/// folder, or has all the new codes already.
std::optional<CampaignId> sequel_to_renew(const CampaignCache& cache,
                                          std::span<const CodeRenewal> renewals);

}  // namespace vedette::host
