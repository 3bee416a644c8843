#include "client/screen/screen_model.h"

#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/orders/deployment.h"
#include "common/orders/standing_orders.h"
#include "common/orders/view_queries.h"
#include "common/protocol/sides.h"

namespace vedette::screen {

ScreenModel screen_model(const ClientState& state, const UiState& ui) {
  return {ui.other_view ? displayed_view(state, *ui.other_view) : own_view(state), ui, state.board,
          state.seat.platoon()};
}

std::vector<FormationRow> listed_formations(const ScreenModel& model) {
  constexpr std::string_view kKeys = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ*";
  std::vector<FormationRow> listed;
  for (const wire::Army* army : known_armies(model.view)) {
    for (const Formation& formation : army->formations()) {
      const auto index = static_cast<std::size_t>(formation.number() - 1);
      listed.push_back({army->side(), &formation, kKeys[std::min(index, kKeys.size() - 1)],
                        colour_of_command(model.board.setting(), formation.command())});
    }
  }
  // Each side's keys start from 1, and for a player of both sides they pick the side to move.
  if (plays_both_sides(model.state)) {
    std::ranges::stable_partition(
        listed, [&model](const FormationRow& row) { return row.side == model.view.army().side(); });
  }
  return listed;
}

std::string tag_of(const ScreenModel& model, const FormationRow& listed) {
  return {side_letter(model.board.setting(), listed.side), listed.key};
}

bool is_selected(const ScreenModel& model, const FormationRow& listed) {
  return model.ui.selected == FormationName{listed.side, listed.formation->name()};
}

const Formation* selected_formation(const ScreenModel& model) {
  const std::optional<FormationName>& selected = model.ui.selected;
  return selected ? find_formation(known_army(model.view, selected->side), selected->name)
                  : nullptr;
}

const Formation* selected_mover(const ScreenModel& model) {
  const std::optional<FormationName>& selected = model.ui.selected;
  return selected && selected->side == model.view.army().side() ? selected_formation(model)
                                                                : nullptr;
}

Side side_to_order(const ScreenModel& model) {
  return plays_both_sides(model.state) && model.ui.selected ? model.ui.selected->side
                                                            : model.view.army().side();
}

std::vector<Step> offered_steps(const ScreenModel& model) {
  const Formation* formation = selected_mover(model);
  if (formation == nullptr || model.is_replay) {
    return {};
  }
  return legal_steps(knowledge_of(model), *formation);
}

}  // namespace vedette::screen
