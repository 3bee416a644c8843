#include "server/rules/state/apply_marches.h"

#include <functional>

#include "common/orders/standing_orders.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/reports/fact_traits.h"
#include "server/rules/state/army_changes.h"

namespace vedette::rules {

void apply_fact(Position& position, const wire::MarchOrdered& ordered) {
  wire::Army& army = position.armies[ordered.side()];
  Formation& formation = formation_in(army, ordered.formation());
  end_march(formation);
  if (!ordered.route().empty()) {
    formation.set_destination(ordered.route(ordered.route_size() - 1));
  }
  if (formation.has_orders() || !ordered.via().empty()) {
    *formation.mutable_orders()->mutable_via() = ordered.via();
    formation.mutable_orders()->set_holds(false);
  }
  if (!army.away().empty()) {
    share_points_afresh(army);
  }
}

void apply_fact(Position& position, const wire::Instructed& instructed) {
  const wire::Instruction& instruction = instructed.instruction();
  wire::Army& army = position.armies[instructed.side()];
  Formation& formation = formation_in(army, instruction.formation());
  wire::StandingOrders& orders = *formation.mutable_orders();
  if (instruction.has_stance()) {
    orders.set_stance(instruction.stance());
  } else if (instruction.has_first()) {
    orders.set_priority(instruction.first() ? highest_priority(army) + 1 : 0);
  } else {
    end_march(formation);
    orders.set_holds(true);
  }
}

void follow_march(Formation& formation, const wire::Moved& moved) {
  if (formation.orders().holds() && moved.cause() != wire::Moved::STEP) {
    // A holding formation returns to a post that it left to follow up a win. Moved in any other
    // way, it holds its new area.
    if (moved.cause() != wire::Moved::VICTORY) {
      end_march(formation);
    } else if (!formation.has_destination()) {
      formation.set_destination(moved.from());
    }
  }
  if (!formation.has_destination() || next_stop(formation) != moved.to()) {
    return;
  }
  if (formation.orders().via().empty()) {
    formation.clear_destination();
  } else {
    auto& via = *formation.mutable_orders()->mutable_via();
    via.erase(via.begin());
  }
}

void share_points_afresh(wire::Army& army) {
  for (Formation& formation : *army.mutable_formations()) {
    if (formation.has_orders() || formation.has_destination()) {
      formation.mutable_orders()->set_effort(0);
    }
  }
}

void apply_fact(Position& position, const wire::MarchingChanged& changed) {
  wire::Army& army = position.armies[changed.side()];
  const bool starts = changed.marching() == wire::AUTOMATIC;
  if (!changed.has_command()) {
    army.set_marching(changed.marching());
  } else if (starts) {
    army.add_marching_commands(changed.command());
  } else {
    erase_by(*army.mutable_marching_commands(), std::identity{}, changed.command());
  }
  // When one command stops for an alarm, the others have yet to.
  if (!changed.has_command() || starts) {
    position.alarmed[changed.side()] = false;
  }
}

void raise_alarms(Position& position, const journal::Event& event) {
  for (const Side side : position.sides) {
    if (contains(event.told(), audience_of(side)) && traits_of(event.fact(), side).alarms) {
      position.alarmed[side] = true;
    }
  }
}

}  // namespace vedette::rules
