#pragma once

#include <vector>

#include "client/seat/commands/menu.h"

// These functions sort the umpire's timely rulings by what they are about, and fill that in.
namespace vedette::client {

/// A ruling that moves the formation starts at the marked area, unless the formation is there.
std::vector<MenuItem> formation_rulings(const ClientState& state, Side side,
                                        const Formation& formation, Area marked);
/// Returns the rulings on the area, and on any town there.
std::vector<MenuItem> area_rulings(const ClientState& state, Area area);
/// Returns the rulings that are about nothing on the map.
std::vector<MenuItem> campaign_rulings(const ClientState& state);

}  // namespace vedette::client
