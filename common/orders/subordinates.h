#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/orders/route_planner.h"

namespace vedette {

/// These functions decide what formations do on their standing orders, from the side's knowledge
/// alone (campaign rule 19).

/// The next thing that a formation with a march means to do, whoever's card it is.
struct Intention {
  enum class Kind : std::uint8_t {
    kMarch,
    kScout,
    kAttack,
    // The formation waits in each of the remaining cases.
    /// The formation is cautious, and there is no way round an enemy.
    kShun,
    /// The formation is steady, and there is no way round an enemy that is too strong.
    kOutnumbered,
    /// There is no way round a side that is not an enemy, or round its town.
    kTreaty,
    kPinned,
    kLocked,
    kFull,
  };

  Kind kind{};
  Area area = wire::NO_AREA;
};

/// The formation must have a march, and be neither engaged nor committed.
Intention intention_of(const SideKnowledge& knowledge, const Formation& formation,
                       RoutePlanner& routes);

/// Returns the route through the stops that the formation's stance calls for, as things are known
/// now.
std::vector<Area> planned_route(const SideKnowledge& knowledge, const Formation& formation,
                                std::span<const Area> stops, RoutePlanner& routes);

/// Returns the SP of the formation and of the friends next to that area that would join its attack.
int strength_to_bring(const SideKnowledge& knowledge, const Formation& formation, Area area);

/// Returns the next step that the seat's standing orders call for, if there is one now.
std::optional<Step> step_on_orders(const SideKnowledge& knowledge, RoutePlanner& routes);

/// Returns a formation that would join an ally's battle for the area on its standing orders, or
/// null.
const Formation* willing_helper(const SideKnowledge& knowledge, Area area);

}  // namespace vedette
