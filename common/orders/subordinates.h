#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/orders/routes.h"

namespace vedette {

/// Campaign rule 19: what formations make of their standing orders, from the side's view alone.

/// What a formation with a march means to do next, whoever's card it is.
struct Intention {
  enum class Kind : std::uint8_t {
    kMarch,
    kScout,
    kAttack,
    // With the rest, it waits.
    /// It is cautious, and there is no way round.
    kShun,
    /// The same for a steady one, and an enemy that is too strong.
    kOutnumbered,
    kPinned,
    kLocked,
    kFull,
  };

  Kind kind{};
  Area area = wire::NO_AREA;
};

/// The formation must have a march, and be neither engaged nor committed.
Intention intention_of(const SideKnowledge& knowledge, const Formation& formation, Routes& routes);

/// The way through the stops that its stance would have it take, as things are known now.
std::vector<Area> planned_route(const SideKnowledge& knowledge, const Formation& formation,
                                std::span<const Area> stops, Routes& routes);

/// The SP of it and of the neighbours of that area that would join its attack.
int strength_to_bring(const SideKnowledge& knowledge, const Formation& formation, Area area);

/// Empty if none of the outlook's formations has one now.
std::optional<Step> step_on_orders(const SideKnowledge& knowledge, Routes& routes);

}  // namespace vedette
