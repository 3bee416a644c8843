#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "client/seat/state/client_state.h"

namespace vedette::client {

/// The view that a front end is showing: the seat's own, another audience's, or one from the past.
struct DisplayedView {
  const ClientState& state;
  const wire::View& view;
  /// The log holds the reports that led to the view.
  std::span<const wire::Report> log;
  bool is_replay = false;
};

/// Returns the seat's own view of the present.
DisplayedView own_view(const ClientState& state);

/// Calls `visit` with the displayed view. For a seat that plays both sides, that side's army is
/// made the view's own first.
void as_commander_of(const DisplayedView& displayed, Side side,
                     const std::function<void(const DisplayedView&)>& visit);

/// Returns the side whose view an umpire is looking at, or NO_SIDE.
Side displayed_side(const DisplayedView& displayed);
/// Returns what the displayed side knows, limited to the seat's own command for giving orders.
SideKnowledge knowledge_of(const DisplayedView& displayed);
/// Returns what the seat has to decide in the displayed view, which in a replay is nothing.
std::vector<Duty> duties_in(const DisplayedView& displayed);

/// Tells whether the seat can give orders to the displayed army.
bool can_give_orders(const DisplayedView& displayed);
/// Tells whether the displayed side may place its formations now.
bool can_deploy(const DisplayedView& displayed);
/// Tells whether the displayed side may take a step now.
bool can_step(const DisplayedView& displayed);
/// Tells whether the displayed side has orders to write and seal.
bool can_write_orders(const DisplayedView& displayed);

/// Puts "as red" or "as black" before the command line if an umpire is looking at that side's view,
/// or the seat plays both sides.
std::string for_displayed_side(const DisplayedView& displayed, const std::string& line);

/// Returns the audiences whose views the seat may look at, with the truth first if it may see that.
std::vector<Audience> viewable_audiences(const ClientState& state);

}  // namespace vedette::client
