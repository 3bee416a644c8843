#include "tests/support/aimless_play.h"

#include "common/bot/bot.h"
#include "common/orders/steps.h"

namespace vedette::test {

simulation::Player aimless_player() {
  return [](const Board& board, const wire::View& view, std::span<const wire::Report> log,
            std::uint64_t seed) -> std::optional<wire::Order> {
    const std::vector<Step> steps = legal_steps(outlook_of(board, view));
    if (steps.empty()) {
      return bot::choose_order(
          board, view, log, {},
          {.level = bot::Level::kEasy, .seed = seed, .leaves_battles_until_halt = true});
    }
    wire::Order order;
    order.set_revision(view.revision());
    *order.mutable_step() = steps.at(static_cast<std::size_t>(bot::whim(seed, view.revision()) *
                                                              static_cast<double>(steps.size())));
    return order;
  };
}

}  // namespace vedette::test
