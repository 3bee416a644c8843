#include "client/link/remembered_seats.h"

#include <algorithm>
#include <utility>

#include "client/link/evidence_recorder.h"
#include "common/base/clock.h"
#include "common/base/failure.h"
#include "common/formats/json_parsing.h"
#include "common/platform/environment.h"
#include "common/platform/files.h"

namespace vedette::client {

namespace {
/// Calls `visit` with each key of a seat's file, and the member that holds its value.
void for_each_stored_member(auto& seat, const auto& visit) {
  visit("campaign", seat.campaign);
  visit("code", seat.code);
  visit("last_used", seat.last_used);
  visit("reports_seen", seat.reports_seen);
  visit("restore_seen", seat.restore_seen);
  visit("seat", seat.seat);
  visit("server", seat.server);
  visit("setback_seen", seat.setback_seen);
  visit("umpire", seat.umpire);
}

std::filesystem::path seats_folder() {
  return state_folder() / "seats";
}

std::filesystem::path file_for(const SeatCode& code) {
  return seats_folder() / (code.identity() + ".json");
}

RememberedSeat read_seat(const std::filesystem::path& file) {
  const Json json = parse_json(read_file(file));
  RememberedSeat seat;
  // A file that an earlier release wrote may lack some keys.
  for_each_stored_member(
      seat, [&json](const char* key, auto& member) { member = json.value(key, member); });
  return seat;
}

std::string stored_text(const RememberedSeat& seat) {
  Json json;
  for_each_stored_member(seat,
                         [&json](const char* key, const auto& member) { json[key] = member; });
  return json.dump(2) + "\n";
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

SeatProgressFile::SeatProgressFile(const SeatCode& code, std::string server,
                                   const ClientState& state)
    : seat_{.code = code.text(),
            .server = std::move(server),
            .campaign = state.campaign,
            .seat = state.seat.name(),
            .umpire = is_umpire(state) && !plays_both_sides(state),
            .last_used = to_seconds(now())} {
  if (const std::optional<RememberedSeat> earlier = remembered_seat(code)) {
    LogCursor cursor{earlier->reports_seen, earlier->restore_seen};
    seen_before_ = seat_.reports_seen = state.log.size() - read_new_reports(state, cursor).size();
    // A restore may have given its number to a later report.
    seat_.setback_seen = std::min(earlier->setback_seen, static_cast<int>(seat_.reports_seen));
  }
  save();
}

void SeatProgressFile::mark_seen(const ClientState& state) {
  LogCursor cursor{seat_.reports_seen, seat_.restore_seen};
  if (!read_new_reports(state, cursor).empty() || cursor.restore_seen != seat_.restore_seen) {
    seat_.reports_seen = cursor.reports;
    seat_.restore_seen = cursor.restore_seen;
    save_unless_forgotten();
  }
}

void SeatProgressFile::mark_setback_seen(int report) {
  if (std::exchange(seat_.setback_seen, report) != report) {
    save_unless_forgotten();
  }
}

/// Another window may have forgotten the seat.
void SeatProgressFile::save_unless_forgotten() const {
  if (!seat_.code.empty() && remembered_seat(SeatCode::parse(seat_.code))) {
    save();
  }
}

void SeatProgressFile::save() const {
  if_possible(
      [this] { write_private_file(file_for(SeatCode::parse(seat_.code)), stored_text(seat_)); });
}

}  // namespace vedette::client
