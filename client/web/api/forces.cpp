#include "client/web/api/forces.h"

#include <map>
#include <set>

#include "client/seat/grammar/arguments.h"
#include "client/seat/text/formation_summary.h"
#include "client/seat/view_models/formation_options.h"
#include "common/army/arms.h"
#include "common/army/commands.h"
#include "common/army/forces.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/battle/parties.h"
#include "common/drawing/homelands_svg.h"
#include "common/orders/standing_orders.h"
#include "common/orders/view_queries.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/phrases.h"
#include "common/text/phrases/realm_text.h"

namespace vedette::web {
namespace {

static_assert(static_cast<int>(Arm::kArmour) == page::armour);

page::Arm arm_message(Arm arm) {
  return static_cast<page::Arm>(arm);
}

void add_units(Repeated<page::Unit>& list, const Repeated<wire::Unit>& units) {
  for (const wire::Unit& unit : units) {
    page::Unit& added = *list.Add();
    added.set_name(unit.name());
    added.set_kind(unit_kind_phrase(unit));
    added.set_sp(unit.sp());
    added.set_arm(arm_message(arm_of(unit)));
  }
}

void add_options(page::Formation& message, const Board& board,
                 const client::FormationOptions& options) {
  message.set_takes_orders(options.takes_orders);
  message.set_can_march(options.can_march);
  message.set_hindrance(options.hindrance);
  add_all(message.mutable_route(), board.names(options.route));
  for (const client::FormationOptions::LegalStep& step : options.steps) {
    *(step.is_attack ? message.add_attacks() : message.add_moves()) = board.name(step.area);
    if (step.cost > 1) {
      page::Formation::MoveCost& cost = *message.add_costs();
      cost.set_area(board.name(step.area));
      cost.set_points(step.cost);
    }
  }
}

page::Formation formation_message(const DisplayedView& displayed,
                                  const client::FormationSummary& summary, RoutePlanner& routes) {
  const Board& board = displayed.state.board;
  const Formation& formation = summary.formation;
  page::Formation message;
  message.set_side(side_message(board, summary.side));
  message.set_name(formation.name());
  message.set_field_value(client::as_typed(formation.name()));
  message.set_arm(arm_message(main_arm(formation.units())));
  message.set_place(place_phrase(board, formation.area()));
  message.set_area(summary.area);
  message.set_sp(summary.sp);
  message.set_commander(formation.commander());
  message.set_command(formation.command() == formation.name() ? "" : formation.command());
  message.set_colour_classes(colour_classes(board, summary.side, formation.command()));
  message.set_is_own(leads(displayed.state.seat.command(), formation.command()));
  message.set_is_garrison(formation.garrison());
  message.set_is_holding(formation.orders().holds());
  message.set_is_supplied(summary.is_supplied);
  message.set_status(summary.progress);
  message.set_orders(summary.orders);
  message.set_stance(summary.stance);
  add_all(message.mutable_stops(), summary.stops);
  add_units(*message.mutable_units(), formation.units());
  add_options(message, board,
              client::formation_options(displayed, summary.side, formation, routes));
  return message;
}

page::Battlefield::Arrival arrival_message(const Board& board, Side side,
                                           const Formation& formation) {
  page::Battlefield::Arrival arrival;
  arrival.set_side(side_message(board, side));
  arrival.set_name(formation.name() + allegiance_phrase(formation.name(), formation.command()));
  arrival.set_arm(arm_message(main_arm(formation.units())));
  arrival.set_sp(sp_of(formation.units()));
  arrival.set_area(board.name(formation.area()));
  arrival.set_due(capitalised(turn_phrase(board.setting(), formation.arrives())));
  return arrival;
}

page::Battlefield::Sighting sighting_message(const Board& board, const wire::Sighting& sighting,
                                             const std::string& age) {
  page::Battlefield::Sighting message;
  message.set_area(board.name(sighting.area()));
  message.set_place(place_phrase(board, sighting.area()));
  message.set_strength(sighting.detail_case() == wire::Sighting::DETAIL_NOT_SET
                           ? "unknown"
                           : brief_sighting_phrase(sighting));
  message.set_age(age);
  if (sighting.has_in_sight() && !sighting.has_troops()) {
    message.add_formations(fmt::format("{} of {}",
                                       count_of(sighting.in_sight().formations(), "formation"),
                                       side_possessive(board, sighting.in_sight().side())));
  }
  for (const wire::Troops& troops : sighting.troops().formations()) {
    message.add_formations(troops.formation() + commander_phrase(troops.commander()) +
                           tags_phrase(troops.tags()));
    add_units(*message.mutable_units(), troops.units());
  }
  return message;
}

/// The troops that are met in a battle take the place of any older sighting in their area.
void add_sightings(page::Battlefield& battlefield, const Board& board, const wire::View& view) {
  std::set<Area> met;
  for (const Battle& battle : view.battles()) {
    std::map<Area, wire::Sighting> stacks;
    for (const Side side : sides_in(battle)) {
      for (const wire::Troops& troops : own_troops(battle, side)) {
        if (!is_side(known_army(view, side).side()) && battle.area() != wire::NO_AREA) {
          if (battle.has_defender()) {
            stacks[troops.area()].set_side(side);
          }
          *stacks[troops.area()].mutable_troops()->add_formations() = troops;
        }
      }
    }
    for (auto& [area, stack] : stacks) {
      stack.set_area(area);
      met.insert(area);
      *battlefield.add_sightings() =
          sighting_message(board, stack, fmt::format("in battle {}", battle.number()));
    }
  }
  for (const wire::Sighting& sighting : known_sightings(view)) {
    if (!met.contains(sighting.area())) {
      *battlefield.add_sightings() =
          sighting_message(board, sighting, age_phrase(sighting, view.table()));
    }
  }
}

}  // namespace

void add_forces(page::Battlefield& battlefield, const DisplayedView& displayed) {
  const Board& board = displayed.state.board;
  for (const wire::Army* army : known_armies(displayed.view)) {
    client::as_commander_of(displayed, army->side(), [&](const DisplayedView& own) {
      RoutePlanner routes;
      for (const client::FormationSummary& summary :
           client::summarise_formations(board, own.view.table(), *army)) {
        *battlefield.add_formations() = formation_message(own, summary, routes);
      }
    });
    for (const Formation& formation : army->awaited()) {
      *battlefield.add_arrivals() = arrival_message(board, army->side(), formation);
    }
  }
  add_sightings(battlefield, board, displayed.view);
}

}  // namespace vedette::web
