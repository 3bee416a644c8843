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
#include "common/reports/log_queries.h"

namespace vedette::screen {

/// Everything that a screen is drawn from: the displayed view, and where the user is in it.
struct ScreenModel : client::DisplayedView {
  const UiState& ui;
  const Board& board;
  /// The platoon is the one that the seat commands, if any.
  std::string_view platoon;
};

ScreenModel screen_model(const ClientState& state, const UiState& ui);

/// A formation in the list of forces, with the key that selects it.
struct FormationRow {
  Side side;
  const Formation* formation;
  /// This key selects the formation. It is "*" when there are no more keys.
  char key;
  /// The colour is that of its command.
  int colour;
};

/// Returns every displayed formation, army by army.
std::vector<FormationRow> listed_formations(const ScreenModel& model);
/// Returns the side's letter and the formation's key, such as "R2".
std::string tag_of(const ScreenModel& model, const FormationRow& listed);
bool is_selected(const ScreenModel& model, const FormationRow& listed);
/// Returns null if no formation is selected, or if it is gone.
const Formation* selected_formation(const ScreenModel& model);
/// Returns null too if the formation is not of the side whose steps the view has.
const Formation* selected_mover(const ScreenModel& model);
/// Returns the displayed side, or for a player of both sides that of the selected formation.
Side side_to_order(const ScreenModel& model);
/// Returns the selected formation's legal steps.
std::vector<Step> offered_steps(const ScreenModel& model);

/// Returns the choice after `current`, wrapping round. If `current` is not a choice, returns the
/// first.
template <typename T>
T next_among(std::vector<T> choices, const T& current, bool backwards) {
  if (backwards) {
    std::ranges::reverse(choices);
  }
  const auto found = std::ranges::find(choices, current);
  return found == choices.end() || found + 1 == choices.end() ? choices.front() : *(found + 1);
}

}  // namespace vedette::screen
