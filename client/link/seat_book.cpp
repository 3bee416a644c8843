#include "client/link/seat_book.h"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "client/link/witness.h"
#include "common/base/clock.h"
#include "common/base/failure.h"
#include "common/base/files.h"

namespace vedette::client {

// The macro serves only the library's own type, so this file is not read as `Json`.
// NOLINTNEXTLINE(misc-const-correctness): the macro is the library's.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(RememberedSeat, code, server, campaign, seat,
                                                umpire, reports_seen, restore_seen, setback_seen,
                                                last_used)

namespace {

std::filesystem::path seats_folder() {
  return state_folder() / "seats";
}

std::filesystem::path file_for(const SeatCode& code) {
  return seats_folder() / (code.identity() + ".json");
}

RememberedSeat read_seat(const std::filesystem::path& file) {
  return nlohmann::json::parse(read_file(file)).get<RememberedSeat>();
}

}  // namespace

std::vector<RememberedSeat> remembered_seats(bool umpire) {
  std::vector<RememberedSeat> seats;
  if_possible([&] {
    for (const auto& file : std::filesystem::directory_iterator{seats_folder()}) {
      if (file.path().extension() == ".json") {
        if_possible([&] { seats.push_back(read_seat(file)); });
      }
    }
  });
  std::erase_if(seats, [umpire](const RememberedSeat& seat) {
    return seat.umpire != umpire || seat.server.empty();
  });
  std::ranges::sort(seats, std::greater{}, &RememberedSeat::last_used);
  return seats;
}

std::optional<RememberedSeat> remembered_seat(const SeatCode& code) {
  std::optional<RememberedSeat> seat;
  if_possible([&] { seat = read_seat(file_for(code)); });
  return seat;
}

void forget_seat(const SeatCode& code) {
  std::filesystem::remove(file_for(code));
  discard_evidence(code);
}

Bookmark::Bookmark(const SeatCode& code, std::string server, const ClientState& state)
    : seat_{.code = code.text(),
            .server = std::move(server),
            .campaign = state.campaign,
            .seat = state.seat.name(),
            .umpire = state.seat.audience() == wire::UMPIRE,
            .last_used = to_seconds(now())} {
  if (const std::optional<RememberedSeat> earlier = remembered_seat(code)) {
    ReadingPlace place{earlier->reports_seen, earlier->restore_seen};
    seen_before_ = seat_.reports_seen = state.log.size() - read_on(state, place).size();
    // A restore may have given its number to a later report.
    seat_.setback_seen = std::min(earlier->setback_seen, static_cast<int>(seat_.reports_seen));
  }
  save();
}

void Bookmark::mark_seen(const ClientState& state) {
  ReadingPlace place{seat_.reports_seen, seat_.restore_seen};
  if (!read_on(state, place).empty() || place.restore_seen != seat_.restore_seen) {
    seat_.reports_seen = place.reports;
    seat_.restore_seen = place.restore_seen;
    save_unless_forgotten();
  }
}

void Bookmark::mark_setback_seen(int report) {
  if (std::exchange(seat_.setback_seen, report) != report) {
    save_unless_forgotten();
  }
}

/// It may have been, from another window.
void Bookmark::save_unless_forgotten() const {
  if (!seat_.code.empty() && remembered_seat(SeatCode::parse(seat_.code))) {
    save();
  }
}

void Bookmark::save() const {
  if_possible([this] {
    write_private_file(file_for(SeatCode::parse(seat_.code)), nlohmann::json(seat_).dump(2) + "\n");
  });
}

}  // namespace vedette::client
