#include "client/seat/grammar/command_context.h"

#include "client/seat/grammar/arguments.h"
#include "common/map/side_names.h"
#include "common/orders/view_queries.h"
#include "common/protocol/side_parts.h"

namespace vedette::client {

CommandContext context_of(const ClientState& state, Side viewed_side) {
  return {state, side_of(state.seat.audience()), state.seat.platoon(), state.seat.command(),
          state.seat.audience() == wire::UMPIRE ? viewed_side : wire::NO_SIDE};
}

CommandContext context_for(const ClientState& state, Side side) {
  return state.seat.audience() == wire::UMPIRE ? CommandContext{state, side} : context_of(state);
}

SideKnowledge knowledge_of(const CommandContext& context) {
  const wire::View& view = context.state.view;
  if (!is_side(context.side)) {
    throw BadCommand{refuse(Refusal::NOT_ALLOWED, "A spectator gives no orders.")};
  }
  return {context.state.board, view.table(), known_army(view, context.side), view.battles(),
          context.command};
}

bool is_proxy(const CommandContext& context) {
  return context.state.seat.audience() == wire::UMPIRE &&
         (is_side(context.side) || !context.platoon.empty());
}

Audience asker_of(const CommandContext& context) {
  if (!is_proxy(context)) {
    return context.state.seat.audience();
  }
  return is_side(context.side) ? audience_of(context.side) : wire::PUBLIC;
}

std::vector<const Platoon*> rosters_of(const CommandContext& context) {
  std::vector<const Platoon*> platoons = known_platoons(context.state.view);
  if ((is_proxy(context) || is_side(context.viewed_side)) &&
      !context.state.view.table().has_ending()) {
    std::erase_if(platoons, [side = is_proxy(context) ? context.side : context.viewed_side](
                                const Platoon* platoon) { return platoon->side() != side; });
  }
  return platoons;
}

const Platoon& roster_of(const CommandContext& context, std::string_view platoon) {
  const std::vector<const Platoon*> platoons = rosters_of(context);
  if (const auto known = std::ranges::find(platoons, platoon, &Platoon::name);
      known != platoons.end()) {
    return **known;
  }
  throw BadCommand{refuse(Refusal::NOT_ALLOWED,
                          "{} is not yours, and only its own side knows its roster.", platoon)};
}

void require_truth_displayed(const CommandContext& context) {
  if (is_side(context.viewed_side)) {
    throw BadCommand{
        refuse(Refusal::NOT_ALLOWED, "That could show more than {}. Go back to the truth first.",
               with_verb(side_name(context.state.board, context.viewed_side), "knows"))};
  }
}

wire::Request order_request(const CommandContext& context, wire::Order order) {
  const wire::View& view = context.state.view;
  if (view.audience() != wire::UMPIRE) {
    order.set_revision(view.revision());
    wire::Request request;
    *request.mutable_order() = std::move(order);
    return request;
  }
  umpire::Ruling ruling;
  if (is_proxy(context)) {
    order.set_revision(revision_in(view.truth(), context.side));
    ruling.mutable_act_for()->set_side(context.side);
    ruling.mutable_act_for()->set_platoon(context.platoon);
    ruling.mutable_act_for()->set_command(context.command);
    *ruling.mutable_act_for()->mutable_order() = std::move(order);
  } else if (order.has_platoon()) {
    *ruling.mutable_platoon() = order.platoon();
  } else {
    *ruling.mutable_battle() = order.battle();
  }
  return ruling_request(ruling);
}

wire::Request ruling_request(const umpire::Ruling& ruling) {
  wire::Request request;
  request.set_ruling(ruling.SerializeAsString());
  return request;
}

}  // namespace vedette::client
