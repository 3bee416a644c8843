#include "client/web/api/subject_menu.h"

#include "client/seat/commands/army_menu.h"
#include "client/seat/view_models/subject_rulings.h"
#include "client/web/api/actions.h"

namespace vedette::web {

page::ActionMenu subject_menu(const ClientState& state, const page::SubjectRequest& request) {
  if (!is_umpire(state) && !is_side(side_of(state.seat.audience()))) {
    return {};
  }
  const Sides armies = state.board.armies();
  const Side* named = find_by(
      armies, [&state](Side one) { return side_message(state.board, one); }, request.side());
  const Side side = named == nullptr ? wire::BLACK : *named;
  const client::CommandContext context = context_for(state, side);
  const Formation* formation = find_formation(knowledge_of(context).army, request.formation());
  const std::optional<Area> area = state.board.layout().parse(request.area());
  std::vector<client::MenuItem> items;
  const bool rules = is_umpire(state) && !is_side(viewed_side(state, request.viewed_side()));
  if (formation != nullptr && (!rules || plays_both_sides(state))) {
    items = army_menu(context, *formation).items;
  }
  if (rules && formation != nullptr) {
    std::ranges::move(
        client::formation_rulings(state, side, *formation, area.value_or(wire::NO_AREA)),
        std::back_inserter(items));
  }
  if (rules && area && state.board.contains(*area)) {
    std::ranges::move(client::area_rulings(state, *area), std::back_inserter(items));
  }
  page::ActionMenu menu;
  for (const client::MenuItem& item : items) {
    *menu.add_actions() = action_message(state, item);
  }
  return menu;
}

}  // namespace vedette::web
