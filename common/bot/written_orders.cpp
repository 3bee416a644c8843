#include "common/bot/written_orders.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "common/orders/authority.h"
#include "common/orders/standing_orders.h"

namespace vedette::bot {
namespace {

std::optional<wire::Order> order_for(const Formation& formation, const RunPlan& plan) {
  const auto& [stops, stance] = march_in(plan, formation);
  wire::Order order;
  if (stops != stops_of(formation)) {
    *order.mutable_march() = make_march(formation.name(), stops);
    return order;
  }
  if (formation.orders().priority() > 0 && !contains(plan.firsts, formation.name())) {
    order.mutable_instruction()->set_first(false);
  } else if (stance != formation.orders().stance()) {
    order.mutable_instruction()->set_stance(stance);
  } else {
    return std::nullopt;
  }
  order.mutable_instruction()->set_formation(formation.name());
  return order;
}

}  // namespace

wire::Order written_order(const SideKnowledge& knowledge, const RunPlan& plan) {
  wire::Order order;
  if (plan.detachment) {
    *order.mutable_detach() = *plan.detachment;
    return order;
  }
  for (const Formation& formation : knowledge.army.formations()) {
    if (const std::optional<wire::Order> needed =
            manoeuvres(knowledge, formation) ? order_for(formation, plan) : std::nullopt) {
      return *needed;
    }
  }
  // Whichever formation was last told to go first has the strongest call.
  for (int weaker = 0; const std::string& name : plan.firsts | std::views::reverse) {
    if (const int call = find_formation(knowledge.army, name)->orders().priority();
        call <= std::exchange(weaker, call)) {
      order.mutable_instruction()->set_formation(name);
      order.mutable_instruction()->set_first(true);
      return order;
    }
  }
  order.mutable_seal()->set_on(true);
  return order;
}

const wire::Report& latest_news(std::span<const wire::Report> log) {
  const auto news = std::find_if(log.rbegin(), log.rend(), [](const wire::Report& report) {
    return !report.fact().has_march_ordered() && !report.fact().has_instructed();
  });
  return news == log.rend() ? wire::Report::default_instance() : *news;
}

}  // namespace vedette::bot
