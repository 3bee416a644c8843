#include "server/rules/state/army_changes.h"

#include "common/base/failure.h"

namespace vedette::rules {

Formation& formation_in(wire::Army& army, std::string_view name) {
  Formation* formation = find_by(*army.mutable_formations(), &Formation::name, name);
  ensure(formation != nullptr, "a fact names a formation that exists");
  return *formation;
}

void set_status(Formation& formation, Formation::Status status, Area target) {
  if (status == Formation::ENGAGED && formation.status() != Formation::ENGAGED) {
    formation.clear_retreat();
  }
  formation.set_status(status);
  formation.set_target(target);
  formation.clear_commitment_order();
  // A battle forfeits what was paid towards a step.
  if (status == Formation::ENGAGED) {
    formation.clear_part_step();
  }
}

void end_march(Formation& formation) {
  formation.clear_destination();
  if (formation.has_orders()) {
    formation.mutable_orders()->clear_via();
  }
}

void set_units(wire::Army& army, const wire::Troops& troops) {
  if (troops.units().empty()) {
    erase_by(*army.mutable_formations(), &Formation::name, troops.formation());
  } else {
    *formation_in(army, troops.formation()).mutable_units() = troops.units();
  }
}

void spend_point(wire::Army& army, Formation& formation, bool finishes) {
  if (has_free_point(formation)) {
    formation.set_free_point(Formation::SPENT);
  } else {
    ensure(army.points() > 0, "a step is paid for");
    army.set_points(army.points() - 1);
  }
  formation.set_finished(finishes);
  if (formation.has_orders()) {
    formation.mutable_orders()->set_effort(formation.orders().effort() + 1);
  }
}

void sort_by_area(Repeated<wire::Sighting>& sightings) {
  std::sort(sightings.pointer_begin(), sightings.pointer_end(),
            [](const wire::Sighting* one, const wire::Sighting* other) {
              return one->area() < other->area();
            });
}

void record_sighting(Repeated<wire::Sighting>& sightings, const wire::Sighting& sighting) {
  wire::Sighting* known = find_by(sightings, &wire::Sighting::area, sighting.area());
  if (known == nullptr) {
    *sightings.Add() = sighting;
    sort_by_area(sightings);
  } else if (!known->has_in_sight() || sighting.has_in_sight()) {
    *known = sighting;
  } else if (sighting.detail_case() != wire::Sighting::DETAIL_NOT_SET &&
             !(is_current(*known) && known->has_troops())) {
    // A stack in sight keeps its place, and gains the detail. Card 0 would mean that it is current.
    known->clear_detail();
    known->MergeFrom(sighting);
    known->set_card(std::max(sighting.card(), 1));
  }
}

void forget_sighting(wire::Army& army, Area area) {
  erase_by(*army.mutable_sightings(), &wire::Sighting::area, area);
}

int formations_to_step(const wire::Army& army) {
  return static_cast<int>(
      std::count_if(army.formations().begin(), army.formations().end(), [](const Formation& one) {
        return !one.garrison() && !one.finished() && one.free_point() == Formation::NOT_EARNED;
      }));
}

void set_taker(wire::Army& army, Area town, const std::string& command) {
  erase_by(*army.mutable_captures(), &wire::Capture::town, town);
  if (!command.empty()) {
    wire::Capture& capture = *army.add_captures();
    capture.set_town(town);
    capture.set_command(command);
  }
}

}  // namespace vedette::rules
