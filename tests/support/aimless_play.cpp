#include "tests/support/aimless_play.h"

#include "common/bot/staff/whim.h"
#include "common/orders/steps.h"

namespace vedette::test {

simulation::Player aimless_player() {
  return [](std::uint64_t seed) -> simulation::Commander {
    return [seed, otherwise = simulation::bot_player(bot::Level::kEasy)(seed)](
               const Outlook& outlook,
               std::span<const wire::Report> log) -> std::optional<wire::Order> {
      const std::vector<Step> steps = legal_steps(outlook);
      if (steps.empty()) {
        return otherwise(outlook, log);
      }
      wire::Order order;
      *order.mutable_step() = steps.at(static_cast<std::size_t>(bot::whim(seed, log.size()) *
                                                                static_cast<double>(steps.size())));
      return order;
    };
  };
}

}  // namespace vedette::test
