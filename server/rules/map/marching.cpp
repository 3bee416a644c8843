#include "server/rules/map/marching.h"

#include <optional>

#include "common/army/forces.h"
#include "common/base/failure.h"
#include "common/orders/duties.h"
#include "common/terms/repeated.h"
#include "common/terms/sides.h"
#include "server/rules/map/dealing.h"
#include "server/rules/map/stepping.h"

namespace vedette::rules {
namespace {
bool has_marches(const wire::Army& army) {
  return any_of(army.formations(), std::mem_fn(&Formation::has_destination));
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
    return refuse(Refusal::NOTHING_TO_DO, "{} is already at {}.", formation.name(),
                  play.board().name(area));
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
  const std::vector<Area> route =
      order.area() == wire::NO_AREA
          ? std::vector<Area>{}
          : play.routes(side).route_to(play.outlook(side), *formation, order.area());
  play.emit(facts::march_ordered(side, formation->name(), route));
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
  play.emit(facts::marching_changed(side, order.on() ? wire::AUTOMATIC : wire::BY_HAND));
  return kAllowed;
}

Progress stop_marches(Play& play) {
  for (const Side side : kSides) {
    const bool alarmed = play.position().alarmed[side];
    if (play.army(side).marching() == wire::AUTOMATIC &&
        (alarmed || !has_marches(play.army(side)))) {
      play.emit(facts::marching_changed(side, alarmed ? wire::MET_SOMETHING : wire::ALL_ARRIVED));
      return Progress::kMade;
    }
  }
  return Progress::kNotDue;
}

void march_on(Play& play, Side side) {
  const auto has_had_its_step = [](const Formation& formation) {
    return formation.has_destination() && formation.finished();
  };
  const wire::Army& army = play.army(side);
  const bool has_only_free_points = army.points() == 0 && points_left(army) > 0;
  if (const std::optional<Step> step = play.routes(side).next_step(play.outlook(side))) {
    ensure(is_allowed(take_step(play, side, *step)), "a march takes only legal steps");
  } else if (has_only_free_points || any_of(army.formations(), has_had_its_step)) {
    end_card(play, true);
  } else {
    play.emit(facts::marching_changed(side, wire::HELD_UP));
  }
}

}  // namespace vedette::rules
