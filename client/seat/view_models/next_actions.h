#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/seat/commands/menu.h"
#include "client/seat/state/displayed_view.h"

// These functions work out what a front end should invite the user to do next.
namespace vedette::client {

/// Returns an action for each of the seat's duties, and then for whatever else would move play on.
std::vector<MenuItem> next_actions(const DisplayedView& displayed);

/// Returns the action that gives an order for the displayed side. An umpire is always asked first,
/// and a player is asked the question, if there is one.
MenuItem order_action(const DisplayedView& displayed, const std::string& label,
                      const std::string& line, const std::string& question = "");

/// Returns the question to ask before the displayed side says that it is ready, or nothing.
std::string ready_question(const DisplayedView& displayed);

/// An order that leaves a side's cards to its standing orders, or takes them back.
struct PaceOrder {
  /// The label has no capital letter of its own, as in "stop marching".
  std::string label;
  std::string line;
  std::string question{};
  /// The order is "seal" or "unseal".
  bool is_about_seal = false;
};
/// Returns the order that would change how the side's cards are played, if one makes sense.
std::optional<PaceOrder> pace_order(const SideKnowledge& knowledge);

/// Tells whether the seat's log shows an order that "undo" would take back.
bool has_order_to_undo(const ClientState& state);

/// Tells whether the campaign has yet to begin and has a briefing to read.
bool has_fresh_briefing(const DisplayedView& displayed);

/// Returns the umpire's rulings that could be given in this phase of the campaign.
std::vector<MenuItem> timely_rulings(const ClientState& state);

}  // namespace vedette::client
