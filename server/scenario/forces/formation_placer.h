#pragma once

#include <map>
#include <optional>
#include <string>

#include "common/base/words.h"
#include "common/map/board.h"
#include "common/protocol/sides.h"
#include "proto/journal/record.pb.h"
#include "server/scenario/sides/formation_start.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Puts formations in their starting areas one at a time, and checks each against the map and those
/// before it. With no board, it checks no areas.
class FormationPlacer {
 public:
  FormationPlacer(const wire::Setting& setting, const Board* board, Diagnostics& diagnostics);

  /// Sets the troops' area, command and turn of arrival.
  void place(const FormationStart& start, Side side, wire::Troops& troops);
  /// Checks a side's army as a whole, once all of its formations have been placed.
  void check_army(const TomlTable& army, Side side, const Repeated<wire::Troops>& formations) const;

  bool is_fixed() const {
    return board_ != nullptr && board_->rules().deployment() == wire::Rules::FIXED;
  }

 private:
  Area default_area(const FormationStart& start, Side side, const wire::Troops& troops);
  /// Counts the troops in the area, or returns the reason why they cannot start there.
  std::optional<std::string> occupy(Area area, Side side, const wire::Troops& troops);

  const wire::Setting& setting_;
  const Board* board_;
  Diagnostics& diagnostics_;
  /// These are the areas where each side may deploy. They are empty unless the deployment is
  /// secret.
  PerSide<std::vector<Area>> zones_;
  /// This counts the formations in each area. An area with only garrisons has a count of 0.
  PerSide<std::map<Area, int>> stacks_;
};

}  // namespace vedette::scenario
