#include "client/screen/control/order_keys.h"

#include "client/screen/control/forms.h"
#include "client/seat/grammar/arguments.h"
#include "common/orders/pace.h"
#include "common/orders/standing_orders.h"
#include "common/rulebook/house_rules.h"
#include "common/text/phrases/orders_text.h"

namespace vedette::screen {
namespace {

/// Changes the stance at the orders pace, and in live play changes who spends the cards.
void press_initiative(ConsoleSession& session) {
  const ScreenModel model = session.model();
  const SideKnowledge knowledge = knowledge_of(model);
  const Formation* formation = selected_formation(model);
  if (!is_by_orders(model.board.rules())) {
    session.order(is_away(knowledge)
                      ? "away off"
                      : fmt::format("auto {}", marches_by_itself(knowledge) ? "off" : "on"));
  } else if (formation == nullptr) {
    session.refuse("Pick a formation first.");
  } else {
    const wire::Stance next = next_among(std::vector(kStances.begin(), kStances.end()),
                                         formation->orders().stance(), false);
    session.order(
        fmt::format("stance {} {}", client::as_typed(formation->name()), stance_word(next)));
  }
}

}  // namespace

void march_selected(ConsoleSession& session, Area area, bool as_next_stop) {
  const ScreenModel model = session.model();
  const Formation& formation = *selected_formation(model);
  std::vector<Area> stops = as_next_stop ? stops_of(formation) : std::vector<Area>{};
  stops.push_back(area);
  session.order_selected(
      fmt::format("march {} {}", client::as_typed(formation.name()),
                  join(texts_of(model.board.names(stops), client::as_typed), " ")));
}

void press_seal(ConsoleSession& session) {
  const SideKnowledge knowledge = knowledge_of(session.model());
  if (is_away(knowledge) && is_by_orders(knowledge.board.rules())) {
    return session.order("away off");
  }
  session.order(has_sealed(knowledge) ? "unseal" : "seal");
}

bool press_order_key(ConsoleSession& session, Key key) {
  const ScreenModel model = session.model();
  if (!model.view.has_army() || model.is_replay) {
    return false;
  }
  if (key == U'm' && !is_umpire(model.state)) {
    open_march_form(session);
  } else if (key == U'z') {
    press_initiative(session);
  } else if (key == U'>' && selected_formation(model) != nullptr) {
    march_selected(session, model.ui.cursor, true);
  } else if (key != U'y') {
    return false;
  } else if (const std::optional<client::Dispatch> dispatch =
                 client::latest_dispatch(knowledge_of(model), model.log)) {
    show_dispatch(session, *dispatch);
  } else {
    session.refuse("No card has been played on your orders yet.");
  }
  return true;
}

void show_dispatch(ConsoleSession& session, const client::Dispatch& dispatch) {
  session.ui().page = Pager{.title = dispatch.title,
                            .lines = plain_lines(sections_text(dispatch)),
                            .replay_from = dispatch.first_report};
}

}  // namespace vedette::screen
