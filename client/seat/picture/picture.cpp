#include "client/seat/picture/picture.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "client/seat/picture/view_change.h"
#include "common/orders/authority.h"
#include "common/orders/duties.h"
#include "common/platoon/platoons.h"
#include "common/terms/repeated.h"

namespace vedette::client {

void take_in(Picture& picture, const wire::ServerFrame& frame) {
  if (frame.has_welcome()) {
    picture.campaign = frame.welcome().campaign();
    picture.seat = frame.welcome().seat();
    picture.built_in_factions = texts_of(frame.welcome().built_in_factions(), std::identity{});
    picture.board = Board{frame.welcome().setting()};
    picture.first_rules =
        frame.welcome().has_first_rules() ? frame.welcome().first_rules() : picture.board.rules();
  }
  for (const wire::Report& report : frame.update().reports()) {
    // A server that was restored from a backup numbers some reports again.
    picture.log.take(report);
    if (const wire::Enlistment& joiner = report.fact().platoon_changed().chapter().enlistment();
        joiner.has_new_faction() && find_faction(picture.board, joiner.faction()) == nullptr) {
      picture.board = picture.board.with_faction(joiner.new_faction());
    }
  }
  if (frame.update().has_view()) {
    picture.view = frame.update().view();
  } else if (frame.update().has_change()) {
    apply_change(picture.view, frame.update().change());
  }
  if (is_live(frame.update())) {
    if (const wire::Table& table = picture.view.table();
        table.has_rules() && !same(table.rules(), picture.board.rules())) {
      picture.board = picture.board.with_rules(table.rules());
    }
  }
  if (frame.has_monitor()) {
    std::ignore = picture.monitor.ParseFromString(frame.monitor());
  }
}

Outlook outlook_of(const Picture& picture) {
  return vedette::outlook_of(picture.board, picture.view, picture.seat.command());
}

std::vector<Duty> duties_of(const Picture& picture) {
  return vedette::duties_of(picture.board, picture.view, picture.seat);
}

bool decides_for(const Picture& picture, const wire::Platoon& platoon) {
  const wire::Seat& seat = picture.seat;
  if (!seat.platoon().empty()) {
    return platoon.name() == seat.platoon();
  }
  return seat.audience() == wire::UMPIRE ||
         (is_side(platoon.side()) && platoon.side() == side_of(seat.audience()) &&
          leads_platoon(outlook_of(picture), platoon.name()));
}

bool is_wanted(const Picture& picture) {
  return picture.view.table().phase() == wire::Table::FINISHED || !duties_of(picture).empty();
}

wire::Setting first_setting(const Picture& picture) {
  return picture.board.with_rules(picture.first_rules).setting();
}

std::span<const wire::Report> read_on(const Picture& picture, ReadingPlace& place) {
  if (!picture.online) {
    return {};
  }
  const std::span<const wire::Report> log = picture.log;
  const auto restore = std::find_if(log.rbegin(), log.rend(), [](const wire::Report& report) {
    return report.fact().has_restored();
  });
  if (restore != log.rend() &&
      std::exchange(place.restore_seen, restore->time()) != restore->time()) {
    place.reports = std::min(place.reports, static_cast<std::size_t>(restore->number() - 1));
  }
  return log.subspan(std::min(std::exchange(place.reports, log.size()), log.size()));
}

}  // namespace vedette::client
