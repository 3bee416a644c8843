#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/screen/ui_state.h"
#include "client/seat/state/result_form.h"
#include "common/orders/steps.h"
#include "common/reports/story.h"

namespace vedette::screen {

/// The picture as the user is looking at it, through a lens or not.
struct Scene {
  const ClientState& state;
  const UiState& ui;
  const Board& board;
  const wire::View& view;
  std::span<const wire::Report> log;
  /// The one that the seat commands, if any.
  std::string_view platoon;
};

Scene scene_of(const ClientState& state, const UiState& ui);

bool is_replay(const Scene& scene);
bool is_umpire(const Scene& scene);
/// The side whose view an umpire has on show, or none.
Side side_on_show(const Scene& scene);
/// What the side on show knows, with the seat's own part of it to order.
SideKnowledge knowledge_of(const Scene& scene);
std::vector<Duty> duties_in(const Scene& scene);
/// Whether the side on show may place its formations now.
bool can_deploy(const Scene& scene);
/// Whether the side on show may take a step now.
bool can_step(const Scene& scene);

/// Whether the side on show has orders to write and seal.
bool can_write_orders(const Scene& scene);

struct Listed {
  Side side;
  const Formation* formation;
  /// The key that picks it, or "*" when there are no more keys.
  char key;
  /// Its command's.
  int colour;
};

/// Every formation on show, army by army.
std::vector<Listed> listed_formations(const Scene& scene);
/// "R2": its side and its key.
std::string tag_of(const Listed& listed);
bool is_selected(const Scene& scene, const Listed& listed);
/// Null if none is, or it is gone.
const Formation* selected_formation(const Scene& scene);
/// The selected formation's legal steps.
std::vector<Step> offered_steps(const Scene& scene);

/// Of a battle's page.
int last_row_of(const wire::Battle& battle);

/// The one after `current`, going round. If `current` is not among them, the first.
template <typename T>
T next_among(std::vector<T> choices, const T& current, bool backwards) {
  if (backwards) {
    std::ranges::reverse(choices);
  }
  const auto found = std::ranges::find(choices, current);
  return found == choices.end() || found + 1 == choices.end() ? choices.front() : *(found + 1);
}

}  // namespace vedette::screen
