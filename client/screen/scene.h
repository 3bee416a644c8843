#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/screen/ui_state.h"
#include "client/seat/state/displayed_view.h"
#include "client/seat/state/result_form.h"
#include "common/orders/steps.h"
#include "common/reports/story.h"

namespace vedette::screen {

/// Everything that a screen is drawn from: the displayed view, and where the user is in it.
struct Scene : client::DisplayedView {
  const UiState& ui;
  const Board& board;
  /// The platoon is the one that the seat commands, if any.
  std::string_view platoon;
};

Scene scene_of(const ClientState& state, const UiState& ui);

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
