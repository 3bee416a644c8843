#pragma once

#include <string>
#include <vector>

#include "common/crypto/digest.h"
#include "common/protocol/sides.h"
#include "proto/journal/control.pb.h"

namespace vedette::host {

wire::Seat seat_for(const std::string& name, Audience audience);
/// Returns the seats that a campaign is founded with.
std::vector<wire::Seat> first_seats(const journal::Found& request);
/// True if the seat commands a whole side in which every player has a seat of their own.
bool is_spare(const wire::Seat& seat, const journal::Scenario& scenario);

/// Returns repeatable bytes for a sequel's code, since the campaign before it must be able to make
/// that code again.
Entropy entropy_for(const std::string& secret, const std::string& earlier_seat, bool has_platoon);

}  // namespace vedette::host
