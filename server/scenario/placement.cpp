#include "server/scenario/placement.h"

#include <utility>

#include <fmt/format.h>

#include "common/orders/deployment.h"

namespace vedette::scenario {

Area Placement::place(const Section& entry, Side side, const std::string& name) {
  const std::optional<Area> area = entry.area("at");
  if (is_fixed() && entry.node("at") == nullptr) {
    entry.complain("name", fmt::format("{} needs \"at\", since the deployment is fixed.", name));
  }
  if (board_ != nullptr && !is_fixed() && area && warnings_.empty()) {
    warnings_.push_back(
        fmt::format(R"(Line {}: "at" has no effect unless [rules] says deployment = "fixed".)",
                    entry.line("at")));
  }
  return place(area, side, name,
               [&entry](std::string problem) { entry.complain("at", std::move(problem)); });
}

Area Placement::place(std::optional<Area> area, Side side, const std::string& name,
                      const std::function<void(std::string)>& complain) {
  if (!is_fixed() || !area) {
    return wire::NO_AREA;
  }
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
