#include "server/host/updates.h"

#include <algorithm>

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "proto/wire/frame.pb.h"
#include "server/host/fields.h"
#include "server/rules/fog.h"

namespace vedette::host {
namespace {
/// Room for most, so that they are not moved as they grow.
constexpr std::size_t kUsualBytes = 1000;
}  // namespace

Update::Update(const Campaign& campaign, Audience audience, int held)
    : campaign_(campaign), audience_(audience), through_(std::max(held, 0)) {
  bytes_.reserve(kUsualBytes);
  while (!is_last_page() && bytes_.size() < limits::kLogPageBytes) {
    append_field(bytes_, wire::Update::kReportsFieldNumber,
                 campaign.logs().report_bytes(campaign.game(), audience, ++through_));
  }
}

void Update::add_view() {
  const rules::ViewParts parts = rules::view_parts_of(campaign_.game(), audience_);
  std::string view;
  view.reserve(kUsualBytes);
  parts.rest.AppendToString(&view);
  append_field(view, wire::View::kTableFieldNumber, parts.table->SerializeAsString());
  if (parts.army != nullptr) {
    append_field(view, wire::View::kArmyFieldNumber, parts.army->SerializeAsString());
  }
  append_field(bytes_, wire::Update::kViewFieldNumber, view);
}

Repeated<wire::Report> Update::reports() const {
  wire::Update update;
  ensure(update.ParseFromString(bytes_), "an update can be read");
  return std::move(*update.mutable_reports());
}

std::string Update::frame() const {
  std::string frame;
  append_field(frame, wire::ServerFrame::kUpdateFieldNumber, bytes_);
  return frame;
}

}  // namespace vedette::host
