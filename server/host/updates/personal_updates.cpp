#include "server/host/updates/personal_updates.h"

#include <utility>

#include "server/rules/context/fog.h"

namespace vedette::host {

wire::Personal personal_of(const Campaign& campaign, const wire::Seat& seat,
                           const wire::NoticeRoutes& routes, int whispers_held) {
  wire::Personal personal;
  *personal.mutable_whispers() =
      campaign.whispers().after(whispers_held, seat.name(), campaign.game(), campaign.logs());
  *personal.mutable_marks() = campaign.marks().marks_for(seat);
  *personal.mutable_papers() = rules::papers_for(campaign.game().position(), seat.name());
  if (const journal::Subscriber& own = campaign.subscribers().of(seat.name());
      own.has_subscription()) {
    *personal.mutable_subscription() = own.subscription();
  }
  if (routes.ByteSizeLong() > 0) {
    *personal.mutable_routes() = routes;
  }
  return personal;
}

PersonalUpdates::PersonalUpdates(const Campaign& campaign, const wire::NoticeRoutes& routes)
    : campaign_(campaign), routes_(routes), had_stand_ins_(has_stand_ins()) {
  for (const SeatRegistry::Entry& entry : campaign.seats().all()) {
    if (Told told = current(entry.seat); told != Told{}) {
      told_.emplace(entry.seat.name(), std::move(told));
    }
  }
}

void PersonalUpdates::observe(const journal::Record& record, std::vector<AudienceUpdate>& updates) {
  const bool had_stand_ins = std::exchange(had_stand_ins_, has_stand_ins());
  if (!had_stand_ins && !had_stand_ins_ && !record.has_mark_edit() &&
      record.subscribers().empty() && !any_of(record.events(), [](const journal::Event& event) {
        return event.fact().said().has_to_seat() || event.fact().has_seat_changed();
      })) {
    return;
  }
  for (const SeatRegistry::Entry& entry : campaign_.seats().all()) {
    const Told now = current(entry.seat);
    if (now == Told{} && !told_.contains(entry.seat.name())) {
      continue;
    }
    if (const Told before = std::exchange(told_[entry.seat.name()], now); before != now) {
      wire::ServerFrame frame;
      *frame.mutable_personal() = personal_of(campaign_, entry.seat, routes_, before.whispers);
      updates.push_back({.audience = entry.seat.audience(),
                         .private_to = entry.seat.name(),
                         .private_frame = frame_of(frame)});
    }
  }
}

PersonalUpdates::Told PersonalUpdates::current(const wire::Seat& seat) const {
  const int whispers = campaign_.whispers().count(seat.name());
  const std::string rest = personal_of(campaign_, seat, {}, whispers).SerializeAsString();
  return {whispers, rest.empty() ? "" : sha256(rest)};
}

bool PersonalUpdates::has_stand_ins() const {
  return any_of(campaign_.game().position().battles,
                [](const Battle& battle) { return !battle.stand_ins().empty(); });
}

}  // namespace vedette::host
