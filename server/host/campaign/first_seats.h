#pragma once

#include <string>
#include <vector>

#include "common/crypto/digest.h"
#include "common/terms/sides.h"
#include "proto/journal/control.pb.h"

namespace vedette::host {

wire::Seat seat_for(const std::string& name, Audience audience);
/// Those that a campaign is founded with.
std::vector<wire::Seat> first_seats(const journal::Found& request);
/// Whether the seat commands a whole side in which every player has a seat of their own.
bool is_spare(const wire::Seat& seat, const journal::Scenario& scenario);

/// For a sequel's seat, whose code the campaign before it must be able to make again.
Entropy entropy_for(const std::string& secret, const std::string& earlier_seat, bool has_platoon);

}  // namespace vedette::host
