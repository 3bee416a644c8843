#include "client/screen/control/order_keys.h"

#include "client/screen/control/forms.h"
#include "client/seat/grammar/arguments.h"
#include "common/orders/pace.h"
#include "common/orders/standing_orders.h"
#include "common/rulebook/house_rules.h"
#include "common/text/phrases/orders_text.h"

namespace vedette::screen {
namespace {

/// At the orders pace it changes the stance, and in live play who spends the cards.
void press_initiative(ConsoleSession& session) {
  const Scene scene = session.scene();
  const SideKnowledge knowledge = knowledge_of(scene);
  const Formation* formation = selected_formation(scene);
  if (!is_by_orders(scene.board.rules())) {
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
  const Scene scene = session.scene();
  const Formation& formation = *selected_formation(scene);
  std::vector<Area> stops = as_next_stop ? stops_of(formation) : std::vector<Area>{};
  stops.push_back(area);
  session.order(fmt::format("march {} {}", client::as_typed(formation.name()),
                            join(texts_of(scene.board.names(stops), client::as_typed), " ")));
}

void press_seal(ConsoleSession& session) {
  session.order(has_sealed(knowledge_of(session.scene())) ? "unseal" : "seal");
}

bool press_order_key(ConsoleSession& session, Key key) {
  const Scene scene = session.scene();
  if (!scene.view.has_army() || scene.is_replay) {
    return false;
  }
  if (key == U'm' && !is_umpire(scene.state)) {
    open_march_form(session);
  } else if (key == U'z') {
    press_initiative(session);
  } else if (key == U'>' && selected_formation(scene) != nullptr) {
    march_selected(session, scene.ui.cursor, true);
  } else if (key != U'y') {
    return false;
  } else if (const std::optional<client::Dispatch> dispatch =
                 client::latest_dispatch(knowledge_of(scene), scene.log)) {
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
