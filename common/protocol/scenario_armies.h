#pragma once

#include "common/protocol/repeated.h"
#include "common/protocol/side_parts.h"
#include "proto/journal/record.pb.h"

/// These functions reach the army that a scenario gives each side.
namespace vedette {

inline const Repeated<wire::Troops>& army_in(const journal::Scenario& scenario, Side side) {
  if (contains(kColours, side)) {
    return side == wire::RED ? scenario.red() : scenario.black();
  }
  return entry_for(scenario.others(), side).troops();
}

inline Repeated<wire::Troops>& mutable_army_in(journal::Scenario& scenario, Side side) {
  if (contains(kColours, side)) {
    return *(side == wire::RED ? scenario.mutable_red() : scenario.mutable_black());
  }
  return *mutable_entry_for(*scenario.mutable_others(), side).mutable_troops();
}

/// Returns the side's briefing, which is added if it has none.
inline wire::Briefed& briefing_for(journal::Scenario& scenario, Side side) {
  wire::Briefed* found = find_by(*scenario.mutable_briefings(), &wire::Briefed::side, side);
  wire::Briefed& briefing = found == nullptr ? *scenario.add_briefings() : *found;
  briefing.set_side(side);
  return briefing;
}

}  // namespace vedette
