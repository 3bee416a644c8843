#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/seat/state/client_state.h"
#include "common/orders/side_knowledge.h"
#include "common/platoon/platoons.h"
#include "proto/umpire/ruling.pb.h"

namespace vedette::client {

/// Whose command it is.
struct Context {
  const ClientState& state;
  /// The seat's own side, or the one that the umpire is acting for, or none.
  Side side;
  /// The same for a platoon.
  std::string platoon{};
  /// The same for a command.
  std::string command{};
  /// The side whose view the umpire has on the screen, where nothing more may be shown.
  Side on_show = wire::NO_SIDE;
};

Context context_of(const ClientState& state, Side on_show = wire::NO_SIDE);
/// The same, but that an umpire stands in for the side.
Context context_for(const ClientState& state, Side side);

/// What the context's side knows.
SideKnowledge knowledge_of(const Context& context);
/// Whether it is the umpire's "as".
bool is_proxy(const Context& context);
/// Whose knowledge a query is answered from.
Audience asker_of(const Context& context);
/// Those that the context may know.
std::vector<const Platoon*> rosters_of(const Context& context);
/// Throws BadCommand if it is hidden from this seat.
const Platoon& roster_of(const Context& context, std::string_view platoon);
/// Throws BadCommand while the umpire has a side's view on show.
void require_truth_on_show(const Context& context);

/// Based on the position that is on show. From the umpire, it is given on the side's behalf.
wire::Request order_request(const Context& context, wire::Order order);
wire::Request ruling_request(const umpire::Ruling& ruling);

}  // namespace vedette::client
