#include "server/host/campaign/first_seats.h"

#include <functional>

#include "common/base/unicode.h"
#include "common/map/solo.h"
#include "common/protocol/modes.h"
#include "common/protocol/repeated.h"
#include "common/protocol/scenario_armies.h"

namespace vedette::host {
namespace {

wire::Seat seat_of_platoon(const wire::Enlistment& enlistment) {
  wire::Seat seat =
      seat_for(enlistment.platoon(),
               is_side(enlistment.side()) ? audience_of(enlistment.side()) : wire::PUBLIC);
  seat.set_platoon(seat.name());
  return seat;
}

}  // namespace

wire::Seat seat_for(const std::string& name, Audience audience) {
  wire::Seat seat;
  seat.set_name(tidy(name));
  seat.set_audience(audience);
  return seat;
}

std::vector<wire::Seat> first_seats(const journal::Found& request) {
  const journal::Scenario& scenario = request.founding().scenario();
  if (has_solo_seat(scenario.setting())) {
    return {seat_for(std::string{kSoloSeat}, wire::UMPIRE)};
  }
  std::vector<wire::Seat> seats;
  if (mode_of(scenario.setting()).has_map) {
    for (const Side side : sides_of(scenario.setting())) {
      seats.push_back(seat_for(keyword(scenario.setting(), side), audience_of(side)));
    }
  }
  if (scenario.setting().has_solo()) {
    return seats;
  }
  for (const wire::Enlistment& enlistment : scenario.platoons()) {
    wire::Seat& seat = seats.emplace_back(seat_of_platoon(enlistment));
    if (const wire::Troops* troops = is_side(enlistment.side())
                                         ? find_by(army_in(scenario, enlistment.side()),
                                                   &wire::Troops::formation, seat.name())
                                         : nullptr;
        troops != nullptr && troops->has_command()) {
      seat.set_command(troops->command());
    }
  }
  for (const wire::Command& command : scenario.setting().commands()) {
    // A platoon that is a command has its seat already.
    if (find_by(seats, &wire::Seat::name, command.name()) == nullptr) {
      seats.emplace_back(seat_for(command.name(), audience_of(command.side())))
          .set_command(command.name());
    }
  }
  if (request.umpire()) {
    seats.push_back(seat_for(keyword(scenario.setting(), wire::UMPIRE), wire::UMPIRE));
  }
  for (const wire::Seat& seat : request.seats()) {
    if (find_by(
            seats, [](const wire::Seat& one) { return fold_case(one.name()); },
            fold_case(seat.name())) == nullptr) {
      seats.push_back(seat);
    }
  }
  return seats;
}

bool is_spare(const wire::Seat& seat, const journal::Scenario& scenario) {
  const Side side = side_of(seat.audience());
  if (!is_side(side) || seat.has_command() || seat.has_platoon() || scenario.setting().has_solo()) {
    return false;
  }
  const Repeated<wire::Troops>& army = army_in(scenario, side);
  // A platoon's seat that leads no one command gives orders to the whole side.
  const bool has_leader = any_of(scenario.platoons(), [&](const wire::Enlistment& enlistment) {
    const wire::Troops* troops = find_by(army, &wire::Troops::formation, enlistment.platoon());
    return enlistment.side() == side && (troops == nullptr || !troops->has_command());
  });
  return has_leader || (!army.empty() && !any_of(army, std::not_fn(&wire::Troops::has_command)));
}

Entropy entropy_for(const std::string& secret, const std::string& earlier_seat, bool has_platoon) {
  return [bytes = hmac_sha256(secret, (has_platoon ? "platoon " : "seat ") + earlier_seat)](
             std::size_t count) { return bytes.substr(0, count); };
}

}  // namespace vedette::host
