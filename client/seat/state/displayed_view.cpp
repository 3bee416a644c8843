#include "client/seat/state/displayed_view.h"

#include <fmt/format.h>

#include "common/orders/deployment.h"
#include "common/orders/standing_orders.h"
#include "common/orders/steps.h"
#include "common/orders/view_queries.h"

namespace vedette::client {

DisplayedView own_view(const ClientState& state) {
  return {state, state.view, state.log};
}

void as_commander_of(const DisplayedView& displayed, Side side,
                     const std::function<void(const DisplayedView&)>& visit) {
  const wire::View& view = displayed.view;
  if (view.audience() != wire::UMPIRE || !view.has_army() || view.army().side() == side) {
    return visit(displayed);
  }
  visit({displayed.state, commanding(view, side), displayed.log, displayed.is_replay});
}

Side displayed_side(const DisplayedView& displayed) {
  return is_umpire(displayed.state) ? side_of(displayed.view.audience()) : wire::NO_SIDE;
}

SideKnowledge knowledge_of(const DisplayedView& displayed) {
  return vedette::knowledge_of(displayed.state.board, displayed.view,
                               displayed.state.seat.command());
}

std::vector<Duty> duties_in(const DisplayedView& displayed) {
  return displayed.is_replay
             ? std::vector<Duty>{}
             : vedette::duties_of(displayed.state.board, displayed.view, displayed.state.seat);
}

bool can_give_orders(const DisplayedView& displayed) {
  return !displayed.is_replay && displayed.view.has_army() && !displayed.view.table().has_ending();
}

bool can_deploy(const DisplayedView& displayed) {
  return !displayed.is_replay && displayed.view.has_army() && may_deploy(knowledge_of(displayed));
}

bool can_step(const DisplayedView& displayed) {
  return !displayed.is_replay && has_legal_step(knowledge_of(displayed));
}

bool can_write_orders(const DisplayedView& displayed) {
  return !displayed.is_replay && is_writing_orders(knowledge_of(displayed));
}

std::string for_displayed_side(const DisplayedView& displayed, const std::string& line) {
  const Side side = is_umpire(displayed.state) ? displayed.view.army().side() : wire::NO_SIDE;
  return is_side(side)
             ? fmt::format("as {} {}", typed_keyword(displayed.state.board.setting(), side), line)
             : line;
}

std::vector<Audience> viewable_audiences(const ClientState& state) {
  if (!state.view.has_truth() || is_ladder(state.board)) {
    return {state.seat.audience()};
  }
  std::vector audiences{wire::UMPIRE};
  std::ranges::transform(state.board.sides(), std::back_inserter(audiences), audience_of);
  return audiences;
}

}  // namespace vedette::client
