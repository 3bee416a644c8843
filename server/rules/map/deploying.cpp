#include "server/rules/map/deploying.h"

#include "common/crypto/draw.h"
#include "common/game/deployment.h"
#include "common/game/verdict.h"
#include "server/rules/map/occupation.h"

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
  wire::Fact fact;
  wire::Transferred& transferred = *fact.mutable_transferred();
  transferred.set_side(side);
  transferred.set_unit(order.unit());
  transferred.set_from(order.from());
  transferred.set_to(order.to());
  play.emit(fact);
  if (const wire::Troops left = troops_of(*find_formation(play.army(side), order.from()));
      left.units().empty()) {
    set_troops(play, side, left);
  }
  return kAllowed;
}

Verdict check_nonce(const wire::Ready& order) {
  if (order.nonce().empty() || order.nonce().size() == kNonceBytes) {
    return kAllowed;
  }
  return refuse(Refusal::BAD_REQUEST, "A nonce has {} bytes.", kNonceBytes);
}

Verdict declare_ready(Play& play, Side side, const wire::Ready& order) {
  if (auto refusal = check_ready(play.outlook(side))) {
    return refusal;
  }
  if (auto refusal = check_nonce(order)) {
    return refusal;
  }
  wire::Fact fact;
  fact.mutable_readied()->set_side(side);
  play.emit(fact);
  if (!order.nonce().empty()) {
    wire::Fairness& fairness = *fact.mutable_fairness();
    *(side == wire::RED ? fairness.mutable_red_nonce() : fairness.mutable_black_nonce()) =
        order.nonce();
    play.emit(fact);
  }
  return kAllowed;
}

void begin_play(Play& play, bool by_umpire) {
  draw_up_platoons(play);
  wire::Fact fact;
  fact.mutable_play_began()->set_by_umpire(by_umpire);
  play.emit(fact);
}

}  // namespace vedette::rules
