#include "client/screen/scene.h"

#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/orders/deployment.h"
#include "common/orders/knowledge.h"
#include "common/orders/standing_orders.h"
#include "common/terms/sides.h"

namespace vedette::screen {

Scene scene_of(const ClientState& state, const UiState& ui) {
  if (!ui.lens) {
    return {state, ui, state.board, state.view, state.log, state.seat.platoon()};
  }
  const std::span<const wire::Report> log = *ui.lens->log;
  return {state,
          ui,
          state.board,
          ui.lens->view,
          ui.lens->report ? log.first(static_cast<std::size_t>(*ui.lens->report)) : log,
          state.seat.platoon()};
}

bool is_replay(const Scene& scene) {
  return scene.ui.lens && scene.ui.lens->report;
}

bool is_umpire(const Scene& scene) {
  return scene.state.seat.audience() == wire::UMPIRE;
}

Side side_on_show(const Scene& scene) {
  return is_umpire(scene) && scene.ui.lens ? side_of(scene.ui.lens->audience) : wire::NO_SIDE;
}

SideKnowledge knowledge_of(const Scene& scene) {
  return vedette::knowledge_of(scene.board, scene.view, scene.state.seat.command());
}

std::vector<Duty> duties_in(const Scene& scene) {
  return duties_of(scene.board, scene.view, scene.state.seat);
}

bool can_deploy(const Scene& scene) {
  return !is_replay(scene) && scene.view.has_army() && may_deploy(knowledge_of(scene));
}

bool can_step(const Scene& scene) {
  return !is_replay(scene) && has_legal_step(knowledge_of(scene));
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
  if (formation == nullptr || is_replay(scene)) {
    return {};
  }
  return legal_steps(knowledge_of(scene), *formation);
}

int last_row_of(const Battle& battle) {
  return static_cast<int>(is_platoon_battle(battle) ? client::fielded_items(battle).size()
                                                    : client::fielded_units(battle).size());
}

bool can_write_orders(const Scene& scene) {
  return !is_replay(scene) && is_writing_orders(knowledge_of(scene));
}

}  // namespace vedette::screen
