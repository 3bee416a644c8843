#include "server/scenario/placement.h"

#include <utility>

#include <fmt/format.h>

#include "common/orders/deployment.h"

namespace vedette::scenario {

Area Placement::place(const Section& entry, Side side, const std::string& name) {
  if (is_fixed() && entry.node("at") == nullptr) {
    entry.complain("name",
                   fmt::format("{} has nowhere to start, and the deployment is fixed.", name),
                   R"(Give it an "at".)");
  }
  const std::optional<std::string> at = entry.text("at");
  return at ? place({entry.document().file(), entry.line("at"), *at}, side, name) : wire::NO_AREA;
}

Area Placement::place(const Remark& at, Side side, const std::string& name) {
  const std::optional<Area> area =
      board_ == nullptr ? std::nullopt : area_named(at, board_->layout(), remarks_);
  if (area && !is_fixed() && !std::exchange(has_warned_, true)) {
    remarks_.warn({at.file, at.line,
                   "The armies deploy in secret, so where formations are put is ignored.",
                   R"("at" has no effect unless [rules] says deployment = "fixed".)"});
  }
  if (!is_fixed() || !area) {
    return wire::NO_AREA;
  }
  const auto complain = [&](std::string problem) {
    remarks_.complain({at.file, at.line, std::move(problem)});
  };
  if (const Verdict refusal = board_->check_passable(*area)) {
    complain(fmt::format("{} cannot start there: {}", name, refusal->message()));
  } else if (counts_[enemy_of(side)][*area] > 0) {
    complain(
        fmt::format("{} cannot start at {}, which the enemy holds.", name, board_->name(*area)));
  } else if (++counts_[side][*area] > board_->rules().stack_limit()) {
    complain(fmt::format("{} cannot start at {}: the stack limit is {}.", name, board_->name(*area),
                         board_->rules().stack_limit()));
  }
  return *area;
}

void Placement::check_room(const Section& army, Side side, int formations) const {
  if (board_ == nullptr || is_fixed() || army.document().has_problems()) {
    return;
  }
  if (const auto room = std::ssize(deployment_zone(*board_, side)) * board_->rules().stack_limit();
      formations > room) {
    army.complain("", fmt::format("{} has {} formations, and room for {} on and next to its towns.",
                                  side_name(side), formations, room));
  }
}

}  // namespace vedette::scenario
