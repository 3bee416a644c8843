#include "server/host/updates/updates.h"

#include <algorithm>

#include "common/base/limits.h"
#include "server/host/messages/serialized_fields.h"
#include "server/rules/context/fog.h"

namespace vedette::host {

SerializedFrame frame_of(const wire::ServerFrame& frame) {
  return {share_bytes(frame.SerializeAsString())};
}

SerializedFrame update_frame(SharedBuffers reports, const SharedBuffer& view_or_change) {
  std::string header;
  append_field_header(header, wire::ServerFrame::kUpdateFieldNumber,
                      size_of(reports) + (view_or_change ? view_or_change->size() : 0));
  SerializedFrame frame;
  frame.reserve(reports.size() + 2);
  frame.push_back(share_bytes(std::move(header)));
  frame.insert(frame.end(), reports.begin(), reports.end());
  if (view_or_change) {
    frame.push_back(view_or_change);
  }
  return frame;
}

LogPage page_after(const Campaign& campaign, Audience audience, int held, std::string_view seat) {
  const int size = campaign.logs().size(audience);
  LogPage page{.reports = {}, .through = std::max(held, 0)};
  while (page.through < size && page.reports.size() < limits::kLogPageBytes) {
    append_field(page.reports, wire::Update::kReportsFieldNumber,
                 campaign.logs().report_bytes(campaign.game(), audience, ++page.through, seat));
  }
  page.is_last = page.through >= size;
  return page;
}

std::string view_field(const rules::Game& game, Audience audience) {
  rules::ViewParts parts = rules::view_parts_of(game, audience);
  *parts.rest.mutable_standings() = parts.standings();
  std::string view = parts.rest.SerializeAsString();
  view.reserve(limits::kKibibyte);
  append_field(view, wire::View::kTableFieldNumber, *parts.table);
  if (parts.army != nullptr) {
    append_field(view, wire::View::kArmyFieldNumber, *parts.army);
  }
  if (parts.battles != nullptr) {
    for (const wire::Battle& battle : *parts.battles) {
      append_field(view, wire::View::kBattlesFieldNumber, battle);
    }
  }
  if (parts.rest.has_truth()) {
    std::string armies;
    append_field(armies, wire::Truth::kRedFieldNumber, *parts.true_armies[wire::RED]);
    append_field(armies, wire::Truth::kBlackFieldNumber, *parts.true_armies[wire::BLACK]);
    for (int side = wire::NEUTRAL; side <= std::ranges::max(game.board().armies()); ++side) {
      const wire::Army* army = parts.true_armies[static_cast<Side>(side)];
      append_field(armies, wire::Truth::kOthersFieldNumber,
                   army == nullptr ? wire::Army::default_instance() : *army);
    }
    append_field(view, wire::View::kTruthFieldNumber, armies);
  }
  std::string field;
  append_field(field, wire::Update::kViewFieldNumber, view);
  return field;
}

}  // namespace vedette::host
