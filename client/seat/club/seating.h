#pragma once

#include <span>
#include <vector>

#include "client/seat/state/members.h"
#include "common/battle/battles.h"

namespace vedette::client {

/// Returns the hand-overs that would give each member who is present one table, and each force a
/// player. Those who have had fewest games choose first, and so are the last to go without.
std::vector<wire::HandOver> suggest_seating(const wire::Setting& setting,
                                            std::span<const Battle* const> battles,
                                            std::vector<Member> members);

}  // namespace vedette::client
