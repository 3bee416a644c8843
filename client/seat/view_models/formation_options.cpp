#include "client/seat/view_models/formation_options.h"

#include <fmt/format.h>

#include "client/seat/text/intention_text.h"
#include "common/orders/authority.h"
#include "common/orders/pace.h"
#include "common/orders/standing_orders.h"
#include "common/orders/steps.h"
#include "common/orders/subordinates.h"
#include "common/rulebook/house_rules.h"

namespace vedette::client {

FormationOptions formation_options(const DisplayedView& displayed, Side side,
                                   const Formation& formation, RoutePlanner& routes) {
  FormationOptions options{.route = stops_of(formation)};
  if (!can_give_orders(displayed) || side != displayed.view.army().side()) {
    return options;
  }
  const SideKnowledge knowledge = knowledge_of(displayed);
  options.takes_orders = is_allowed(check_may_instruct(knowledge, formation.name()));
  options.can_march = options.takes_orders &&
                      (formation.status() != Formation::ENGAGED || acts_on_orders(knowledge));
  if (is_allowed(check_turn(knowledge))) {
    for (const Step& step : legal_steps(knowledge, formation)) {
      options.steps.push_back({step.area(), step.verb() != Step::MOVE,
                               points_owed(knowledge.board, formation, step.area(), step.verb())});
    }
    options.hindrance = check_can_step(knowledge, formation).value_or(Refusal{}).message();
  }
  if (is_by_orders(knowledge.board.rules()) && !knowledge.table.has_run()) {
    options.route = planned_route(knowledge, formation, stops_of(formation), routes);
    if (const std::string phrase = hindrance_phrase(knowledge, formation, routes);
        !phrase.empty()) {
      options.hindrance = fmt::format("It {}.", phrase);
    }
  }
  return options;
}

}  // namespace vedette::client
