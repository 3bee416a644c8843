#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "common/bot/analysis/brief.h"
#include "common/bot/level.h"
#include "common/bot/network/judge.h"
#include "proto/wire/order.pb.h"

namespace vedette::bot {

/// Plays one seat, from its view and its log alone. What it remembers between orders only saves
/// work: a new bot would give the same ones.
class Bot {
 public:
  /// The hard level leaves its steps to `judge`.
  explicit Bot(const Character& character = {}, Judge judge = {})
      : character_(character), judge_(std::move(judge)) {}

  /// The seat's next order. Empty if it has nothing to decide.
  std::optional<wire::Order> choose_order(const Board& board, const wire::View& view,
                                          std::span<const wire::Report> log,
                                          const wire::Seat& seat = {});
  /// The same without a revision, for a side, a command or a ladder's `platoon` that is in play.
  std::optional<wire::Order> choose_order(const SideKnowledge& knowledge,
                                          std::span<const wire::Report> log,
                                          std::string_view platoon = {});

 private:
  Brief brief_on(const SideKnowledge& knowledge, std::span<const wire::Report> log);
  bool has_ally_better_step(const SideKnowledge& knowledge, std::span<const wire::Report> log);
  std::optional<Step> choose_step(const SideKnowledge& knowledge,
                                  std::span<const wire::Report> log);

  Character character_;
  Judge judge_;
  Analyst analyst_;
  Atlas atlas_;
};

}  // namespace vedette::bot
