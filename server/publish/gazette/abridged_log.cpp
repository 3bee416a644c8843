#include "server/publish/gazette/abridged_log.h"

#include <array>

#include "common/army/forces.h"
#include "common/platoon/items.h"
#include "common/reports/undoing.h"

namespace vedette::publish {

std::vector<wire::Report> abridged_log(const host::Campaign& campaign, Audience audience) {
  const wire::Worth& worth = campaign.game().board().setting().platoons().sp();
  std::vector<wire::Report> log;
  for (int number = 1; number <= campaign.logs().size(audience); ++number) {
    if (contains(std::array{wire::Fact::kLinedUp, wire::Fact::kFixtureMade},
                 campaign.logs().kind(audience, number))) {
      continue;
    }
    wire::Report report = campaign.report(audience, number);
    if (report.fact().has_platoon_changed()) {
      wire::PlatoonChanged& changed = *report.mutable_fact()->mutable_platoon_changed();
      // One unit stands for the whole platoon's strength.
      changed.clear_units();
      changed.add_units()->set_sp(sp_of(units_of(worth, changed.platoon().items())));
      changed.mutable_platoon()->clear_items();
    }
    log.push_back(report);  // A copy keeps no room for what was cleared.
  }
  apply_undos(log);
  return log;
}

}  // namespace vedette::publish
