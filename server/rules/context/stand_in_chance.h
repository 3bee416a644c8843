#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "server/rules/context/chance_source.h"

namespace vedette::rules {

/// Gives fixed cards and dice that have nothing to do with the campaign's key, so that a preview
/// shows nothing of what is to come.
class StandInChance final : public ChanceSource {
 public:
  /// This hook is called before each draw. It may throw.
  std::function<void()> on_draw = [] {};

  int roll_die(ChanceStream /*stream*/, int /*faces*/) override {
    on_draw();
    return 1;
  }
  Card draw_card(std::span<const Card> left) override {
    on_draw();
    return left.front();
  }
  std::size_t pick(ChanceStream /*stream*/, std::size_t /*choices*/) override {
    on_draw();
    return 0;
  }
  bool stands_in_for_players() const override { return true; }
};

}  // namespace vedette::rules
