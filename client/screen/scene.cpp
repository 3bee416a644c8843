#include "client/screen/scene.h"

#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/orders/deployment.h"
#include "common/orders/knowledge.h"
#include "common/orders/standing_orders.h"
#include "common/terms/sides.h"

namespace vedette::screen {

Scene scene_of(const ClientState& state, const UiState& ui) {
  return {ui.selection ? displayed_view(state, *ui.selection) : own_view(state), ui, state.board,
          state.seat.platoon()};
}

std::vector<Listed> listed_formations(const Scene& scene) {
  constexpr std::string_view kKeys = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ*";
  std::vector<Listed> listed;
  for (const wire::Army* army : known_armies(scene.view)) {
    for (const Formation& formation : army->formations()) {
      const auto place = static_cast<std::size_t>(counter_number(*army, formation) - 1);
      listed.push_back({army->side(), &formation, kKeys[std::min(place, kKeys.size() - 1)],
                        colour_of_command(scene.board.setting(), formation.command())});
    }
  }
  return listed;
}

std::string tag_of(const Listed& listed) {
  return {side_name(listed.side).front(), listed.key};
}

bool is_selected(const Scene& scene, const Listed& listed) {
  return scene.ui.selected == FormationName{listed.side, listed.formation->name()};
}

const Formation* selected_formation(const Scene& scene) {
  const std::optional<FormationName>& selected = scene.ui.selected;
  return selected ? find_formation(known_army(scene.view, selected->side), selected->name)
                  : nullptr;
}

std::vector<Step> offered_steps(const Scene& scene) {
  const Formation* formation = selected_formation(scene);
  if (formation == nullptr || scene.is_replay) {
    return {};
  }
  return legal_steps(knowledge_of(scene), *formation);
}

}  // namespace vedette::screen
