#include "client/screen/control/order_keys.h"

#include "client/screen/control/forms.h"
#include "client/seat/grammar/arguments.h"
#include "common/orders/pace.h"
#include "common/orders/standing_orders.h"
#include "common/rulebook/house_rules.h"
#include "common/text/orders_text.h"

namespace vedette::screen {
namespace {

/// At the orders pace it changes the stance, and in live play who spends the cards.
void press_initiative(Desk& desk) {
  const Scene scene = desk.scene();
  const Outlook outlook = outlook_of(scene);
  const Formation* formation = selected_formation(scene);
  if (!is_by_orders(scene.board.rules())) {
    desk.order(is_away(outlook)
                   ? "away off"
                   : fmt::format("auto {}", marches_by_itself(outlook) ? "off" : "on"));
  } else if (formation == nullptr) {
    desk.refuse("Pick a formation first.");
  } else {
    const wire::Stance next = next_among(std::vector(kStances.begin(), kStances.end()),
                                         formation->orders().stance(), false);
    desk.order(fmt::format("stance {} {}", client::as_typed(formation->name()), stance_word(next)));
  }
}

}  // namespace

void march_selected(Desk& desk, Area area, bool as_next_stop) {
  const Scene scene = desk.scene();
  const Formation& formation = *selected_formation(scene);
  std::vector<Area> stops = as_next_stop ? stops_of(formation) : std::vector<Area>{};
  stops.push_back(area);
  desk.order(fmt::format("march {} {}", client::as_typed(formation.name()),
                         join(texts_of(scene.board.names(stops), client::as_typed), " ")));
}

void press_seal(Desk& desk) {
  desk.order(has_sealed(outlook_of(desk.scene())) ? "unseal" : "seal");
}

bool press_order_key(Desk& desk, Key key) {
  const Scene scene = desk.scene();
  if (!scene.view.has_army() || is_replay(scene)) {
    return false;
  }
  if (key == U'm' && !is_umpire(scene)) {
    open_march_form(desk);
  } else if (key == U'z') {
    press_initiative(desk);
  } else if (key == U'>' && selected_formation(scene) != nullptr) {
    march_selected(desk, scene.state.cursor, true);
  } else if (key != U'y') {
    return false;
  } else if (const std::optional<client::Dispatch> dispatch =
                 client::latest_dispatch(outlook_of(scene), scene.log)) {
    show_dispatch(desk, *dispatch);
  } else {
    desk.refuse("No card has been played on your orders yet.");
  }
  return true;
}

void show_dispatch(Desk& desk, const client::Dispatch& dispatch) {
  desk.state().page = Pager{.title = dispatch.title,
                            .lines = sections_text(dispatch),
                            .replay_from = dispatch.first_report};
}

}  // namespace vedette::screen
