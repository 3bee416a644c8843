#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/seat/state/client_state.h"
#include "common/orders/side_knowledge.h"
#include "common/platoon/platoons.h"
#include "proto/umpire/ruling.pb.h"

namespace vedette::client {

/// Says on whose behalf a command is given.
struct CommandContext {
  const ClientState& state;
  /// The side is the seat's own, or the one that the umpire is acting for, or none.
  Side side;
  /// The platoon is the seat's own, or the one that the umpire is acting for, or empty.
  std::string platoon{};
  /// The command is the part of the side that the seat leads or the umpire is acting for, or empty.
  std::string command{};
  /// The umpire is looking at this side's view, so nothing more than that side knows may be shown.
  Side viewed_side = wire::NO_SIDE;
};

CommandContext context_of(const ClientState& state, Side viewed_side = wire::NO_SIDE);
/// Returns the seat's context, but with an umpire standing in for the side.
CommandContext context_for(const ClientState& state, Side side);

/// Returns what the context's side knows. Throws BadCommand for a spectator.
SideKnowledge knowledge_of(const CommandContext& context);
/// Tells whether the umpire is acting for a side or a platoon, with "as".
bool is_proxy(const CommandContext& context);
/// Returns the audience from whose knowledge a query is answered.
Audience asker_of(const CommandContext& context);
/// Returns the rosters that the context may know.
std::vector<const Platoon*> rosters_of(const CommandContext& context);
/// Returns the platoon's roster. Throws BadCommand if it is hidden from this seat.
const Platoon& roster_of(const CommandContext& context, std::string_view platoon);
/// Throws BadCommand while the umpire is looking at a side's view.
void require_truth_displayed(const CommandContext& context);

/// Makes the request for an order, based on the position that the seat has now. An umpire's is
/// given on the side's behalf.
wire::Request order_request(const CommandContext& context, wire::Order order);
wire::Request ruling_request(const umpire::Ruling& ruling);

}  // namespace vedette::client
