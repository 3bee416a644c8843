#include "server/host/tasks/renew_codes_task.h"

#include "server/host/connections/farewells.h"

namespace vedette::host {

void RenewCodesTask::run(LoadedCampaign& loaded) {
  loaded.change([this](Campaign& campaign, const ChangeContext& context) {
    return campaign.renew_codes(renewals_, context);
  });
}

void RenewCodesTask::finish(const Campaign& campaign, const TaskCost& /*cost*/) {
  dismiss_unfit(host_.connections, sequel_, campaign);
  host_.monitors.send(sequel_, campaign);
  host_.gate.when_stored(sequel_, done_);
}

void RenewCodesTask::fail(const TaskError& error) {
  // A sequel that cannot be opened admits nobody, and must not stop the reissue.
  done_(error.kind == TaskError::Kind::kFault ? std::nullopt : std::optional{error.cause});
}

std::optional<CampaignId> sequel_to_renew(const CampaignCache& cache,
                                          std::span<const CodeRenewal> renewals) {
  for (const CodeRenewal& renewal : renewals) {
    if (const CampaignIndex::Credential* first = cache.credential(renewal.old_identities.front());
        first != nullptr && cache.credential(renewal.code.identity()) == nullptr) {
      return first->campaign;
    }
  }
  return std::nullopt;
}

}  // namespace vedette::host
