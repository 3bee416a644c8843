#include "server/rules/state/apply_sightings.h"

#include "common/map/relations.h"
#include "server/rules/state/army_changes.h"

namespace vedette::rules {
namespace {

/// Returns what was scouted of a formation that has moved alone to an area of its own, since the
/// enemy can follow its counter.
std::optional<wire::Sighting> followed_sighting(const Repeated<wire::Sighting>& known,
                                                const wire::Spotted& spotted) {
  const wire::Moved& move = spotted.move();
  const wire::Sighting* seen = find_by(known, &wire::Sighting::area, move.from());
  if (seen == nullptr || is_current(*seen) || !contains(spotted.vacated(), move.from()) ||
      find_by(known, &wire::Sighting::area, move.to()) != nullptr) {
    return std::nullopt;
  }
  wire::Sighting followed = *seen;
  followed.set_area(move.to());
  if (followed.has_troops()) {
    followed.mutable_troops()->mutable_formations(0)->set_area(move.to());
  }
  return followed;
}

void show_stacks(Repeated<wire::Sighting>& known, const wire::Spotted& spotted) {
  const std::optional<wire::Sighting> followed = followed_sighting(known, spotted);
  // Nothing is left to remember on an open map, or of an ally, whose stacks are all in sight.
  erase_where(known, [&spotted](const wire::Sighting& seen) {
    const bool is_outdated =
        !spotted.has_ally() || side_sighted(spotted.ally(), seen) == spotted.side();
    return (!seen.has_in_sight() && is_outdated) || contains(spotted.vacated(), seen.area());
  });
  for (const wire::Sighting& stack : spotted.stacks()) {
    record_sighting(known, followed.value_or(stack));
  }
}

}  // namespace

void apply_fact(Position& position, const wire::Disclosed& disclosed) {
  record_sighting(*position.armies[disclosed.side()].mutable_sightings(), disclosed.sighting());
}

void apply_fact(Position& position, const wire::TurnedBack& turned_back) {
  wire::Army& army = position.armies[turned_back.side()];
  Formation& formation = formation_in(army, turned_back.formation());
  spend_point(army, formation, true);
  if (turned_back.cause() == wire::TurnedBack::TOWN) {
    return forget_sighting(army, turned_back.area());
  }
  wire::Sighting sighting;
  sighting.set_area(turned_back.area());
  sighting.set_card(position.table.card_number());
  sighting.set_side(turned_back.holder());
  record_sighting(*army.mutable_sightings(), sighting);
}

void apply_spotted(Position& position, const journal::Event& event) {
  const wire::Spotted& spotted = event.fact().spotted();
  for (const Side side : position.sides) {
    if (contains(event.told(), audience_of(side))) {
      show_stacks(*position.armies[side].mutable_sightings(), spotted);
    }
  }
  if (!spotted.has_ally()) {
    show_stacks(position.in_sight, spotted);
  }
}

void lose_sight_of(Position& position, Side watcher, Side side) {
  for (wire::Sighting& seen : *position.armies[watcher].mutable_sightings()) {
    const wire::Sighting* open = find_by(position.in_sight, &wire::Sighting::area, seen.area());
    if (seen.in_sight().side() != side || (open != nullptr && open->has_troops())) {
      continue;
    }
    // Card 0 would mean that a stack in sight is current.
    seen.set_card(std::max(position.table.card_number(), open == nullptr ? 0 : 1));
    seen.set_side(side);
    if (open == nullptr) {
      seen.clear_in_sight();
    }
  }
}

}  // namespace vedette::rules
