#include "server/rules/map/deploying.h"

#include "common/crypto/draw.h"
#include "common/orders/deployment.h"
#include "common/terms/verdict.h"
#include "server/rules/map/occupation.h"
#include "server/rules/platoon/careers.h"

namespace vedette::rules {

void raise_armies(Play& play, const journal::Scenario& scenario) {
  for (const Side side : kSides) {
    std::vector<Area> vacant = deployment_zone(play.board(), side);
    for (wire::Troops troops : part_of(scenario, side)) {
      if (play.rules().deployment() == wire::Rules::SECRET) {
        std::erase_if(vacant, [&](Area area) {
          return count_at(play.army(side), area) >= play.rules().stack_limit();
        });
        troops.set_area(vacant[play.chance().pick(
            side == wire::RED ? Stream::kRedDeployment : Stream::kBlackDeployment, vacant.size())]);
      }
      set_troops(play, side, troops);
    }
  }
}

Verdict place(Play& play, Side side, const wire::Place& order) {
  if (auto refusal = check_place(play.outlook(side), order)) {
    return refusal;
  }
  relocate(play, side, order.formation(), order.area(), wire::Moved::DEPLOYMENT);
  return kAllowed;
}

Verdict transfer(Play& play, Side side, const wire::Transfer& order) {
  if (auto refusal = check_transfer(play.outlook(side), order)) {
    return refusal;
  }
  play.emit(facts::transferred(side, order));
  if (const wire::Troops left = troops_of(*find_formation(play.army(side), order.from()));
      left.units().empty()) {
    set_troops(play, side, left);
  }
  return kAllowed;
}

Verdict declare_ready(Play& play, Side side, const wire::Ready& order) {
  if (auto refusal = check_ready(play.outlook(side))) {
    return refusal;
  }
  if (auto refusal = check_nonce(order)) {
    return refusal;
  }
  play.emit(facts::readied(side));
  if (!order.nonce().empty()) {
    play.emit(facts::nonce_given(side, order.nonce()));
  }
  return kAllowed;
}

Progress await_deployment(Play& play) {
  if (play.table().phase() != wire::Table::DEPLOYMENT) {
    return Progress::kNotDue;
  }
  if (play.table().ready_size() != std::ssize(kSides)) {
    return Progress::kWaiting;
  }
  begin_play(play, false);
  return Progress::kMade;
}

}  // namespace vedette::rules
