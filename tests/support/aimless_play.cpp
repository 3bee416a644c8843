#include "tests/support/aimless_play.h"

#include "common/bot/analysis/whim.h"
#include "common/orders/steps.h"

namespace vedette::test {

simulation::Player aimless_player() {
  return [](std::uint64_t seed) -> simulation::Commander {
    return [seed, otherwise = simulation::bot_player(bot::Level::kEasy)(seed)](
               const SideKnowledge& knowledge,
               std::span<const wire::Report> log) -> std::optional<wire::Order> {
      const std::vector<Step> steps = legal_steps(knowledge);
      if (steps.empty()) {
        return otherwise(knowledge, log);
      }
      wire::Order order;
      *order.mutable_step() = steps.at(static_cast<std::size_t>(bot::whim(seed, log.size()) *
                                                                static_cast<double>(steps.size())));
      return order;
    };
  };
}

}  // namespace vedette::test
