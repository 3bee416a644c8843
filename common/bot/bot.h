#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "common/bot/analysis/decision_context.h"
#include "common/bot/level.h"
#include "common/bot/network/policy.h"
#include "proto/wire/order.pb.h"

namespace vedette::bot {

/// A computer player for one seat, which decides from that seat's view and log alone. What it
/// remembers between orders only saves work: a new bot would give the same orders.
class Bot {
 public:
  /// `policy` makes the choices of the hard level's network.
  explicit Bot(const BotOptions& options = {}, Policy policy = {})
      : options_(options), policy_(std::move(policy)) {}

  /// Returns the seat's next order, or nothing if the seat has nothing to decide.
  std::optional<wire::Order> choose_order(const Board& board, const wire::View& view,
                                          std::span<const wire::Report> log,
                                          const wire::Seat& seat = {});
  /// Returns the next order of a side, a command or a ladder's `platoon` that is in play. The
  /// caller sets the order's revision.
  std::optional<wire::Order> choose_order(const SideKnowledge& knowledge,
                                          std::span<const wire::Report> log,
                                          std::string_view platoon = {});

 private:
  DecisionContext context_of(const SideKnowledge& knowledge, std::span<const wire::Report> log);
  bool has_ally_better_step(const SideKnowledge& knowledge, std::span<const wire::Report> log);
  wire::Order choose_in_battle(const SideKnowledge& knowledge, std::span<const wire::Report> log,
                               const Battle& battle);
  CardAction choose_on_card(const SideKnowledge& knowledge, std::span<const wire::Report> log);
  CardAction action_of_level(const DecisionContext& context, const SideKnowledge& whole_side);
  wire::Order choose_written_order(const SideKnowledge& knowledge,
                                   std::span<const wire::Report> log);

  BotOptions options_;
  Policy policy_;
  EnemyTracker tracker_;
  PathCache paths_;
  /// The last plan, and the number and time of the latest news on which it was made.
  RunPlan plan_;
  std::optional<std::pair<int, std::int64_t>> planned_on_;
};

}  // namespace vedette::bot
