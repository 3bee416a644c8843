#include "server/host/turns.h"

#include <optional>

#include "common/base/unicode.h"
#include "common/game/duties.h"
#include "server/rules/fog.h"

namespace vedette::host {

std::set<std::string> wanted_seats(const Campaign& campaign) {
  std::set<std::string> wanted;
  PerAudience<std::optional<wire::View>> views;
  for (const auto& [seat, identity] : campaign.seats().all()) {
    std::optional<wire::View>& view = views[seat.audience()];
    if (!view) {
      view = rules::view_of(campaign.game(), seat.audience());
    }
    if (!identity.empty() && (view->table().has_ending() ||
                              !duties_of(campaign.game().board(), *view, seat.platoon()).empty())) {
      wanted.insert(seat.name());
    }
  }
  return wanted;
}

Lines turn_notice(const Campaign& campaign, const std::string& seat) {
  const wire::Table& table = campaign.game().position().table;
  return {campaign.name(), seat, lower_case(wire::Table::Phase_Name(table.phase())),
          std::to_string(table.card_number())};
}

}  // namespace vedette::host
