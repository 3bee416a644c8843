#include "server/rules/map/marching.h"

#include <optional>

#include "common/base/failure.h"
#include "common/game/duties.h"
#include "common/game/forces.h"
#include "common/game/repeated.h"
#include "common/game/routes.h"
#include "common/game/sides.h"
#include "server/rules/map/dealing.h"
#include "server/rules/map/stepping.h"

namespace vedette::rules {
namespace {
bool has_marches(const wire::Army& army) {
  return any_of(army.formations(), std::mem_fn(&Formation::has_destination));
}

void change_marching(Play& play, Side side, wire::Marching marching) {
  wire::Fact fact;
  fact.mutable_marching_changed()->set_side(side);
  fact.mutable_marching_changed()->set_marching(marching);
  play.emit(fact);
}

Verdict check_destination(const Play& play, const Formation& formation, Area area) {
  if (area == wire::NO_AREA) {
    return formation.has_destination()
               ? kAllowed
               : Verdict{refuse(Refusal::NOTHING_TO_DO, "{} has no march to cancel.",
                                formation.name())};
  }
  if (formation.status() == Formation::ENGAGED) {
    return refuse(Refusal::FORMATION_ENGAGED, "{} is engaged in a battle.", formation.name());
  }
  if (area == formation.area()) {
    return refuse(Refusal::NOTHING_TO_DO, "{} is already at {}.", formation.name(), area);
  }
  return play.board().check_passable(area);
}
}  // namespace

Verdict order_march(Play& play, Side side, const wire::March& order) {
  if (auto refusal = check_running(play.table())) {
    return refusal;
  }
  const Formation* formation = find_formation(play.army(side), order.formation());
  if (formation == nullptr) {
    return refuse_unknown_formation(play.army(side), order.formation());
  }
  if (auto refusal = check_destination(play, *formation, order.area())) {
    return refusal;
  }
  wire::Fact fact;
  wire::MarchOrdered& ordered = *fact.mutable_march_ordered();
  ordered.set_side(side);
  ordered.set_formation(formation->name());
  if (order.area() != wire::NO_AREA) {
    for (const Area area :
         play.routes(side).route_to(play.outlook(side), formation->area(), order.area())) {
      ordered.add_route(area);
    }
  }
  play.emit(fact);
  return kAllowed;
}

Verdict set_marching(Play& play, Side side, const wire::AutoMarch& order) {
  if (auto refusal = check_running(play.table())) {
    return refusal;
  }
  if (order.on() == (play.army(side).marching() == wire::AUTOMATIC)) {
    return refuse(Refusal::NOTHING_TO_DO, "Automatic marching is already {}.",
                  order.on() ? "on" : "off");
  }
  if (order.on() && !has_marches(play.army(side))) {
    return refuse(Refusal::NOTHING_TO_DO,
                  R"(No formation has a march. Give one with "march FORMATION AREA".)");
  }
  change_marching(play, side, order.on() ? wire::AUTOMATIC : wire::BY_HAND);
  return kAllowed;
}

bool stop_marching_if_due(Play& play) {
  return any_of(kSides, [&play](Side side) {
    const bool alarmed = play.position().alarmed[side];
    const bool stops =
        play.army(side).marching() == wire::AUTOMATIC && (alarmed || !has_marches(play.army(side)));
    if (stops) {
      change_marching(play, side, alarmed ? wire::MET_SOMETHING : wire::ALL_ARRIVED);
    }
    return stops;
  });
}

void march_on(Play& play, Side side) {
  const auto has_had_its_step = [](const Formation& formation) {
    return formation.has_destination() && formation.finished();
  };
  if (const std::optional<Step> step = play.routes(side).next_step(play.outlook(side))) {
    ensure(!take_step(play, side, *step), "a march takes only legal steps");
  } else if (any_of(play.army(side).formations(), has_had_its_step)) {
    end_card(play, true);
  } else {
    change_marching(play, side, wire::HELD_UP);
  }
}

}  // namespace vedette::rules
