#pragma once

#include <map>
#include <optional>
#include <string>

#include "common/base/words.h"
#include "common/map/board.h"
#include "common/terms/sides.h"
#include "proto/journal/record.pb.h"
#include "server/scenario/toml/document.h"

namespace vedette::scenario {

/// What a scenario or a spreadsheet says of where a formation starts, when, and under whom.
struct Posting {
  /// Its text is the formation's name.
  Diagnostic entry;
  std::optional<Diagnostic> at{};
  std::optional<Diagnostic> command{};
  std::optional<Diagnostic> arrives{};
};

Posting posting_in(const Section& entry, const std::string& name);

/// Checks where formations start, one at a time. With no board, there is nothing to check against.
class Placement {
 public:
  Placement(const wire::Setting& setting, const Board* board, Diagnostics& diagnostics);

  /// Gives the troops their area, command and turn of arrival.
  void post(const Posting& posting, Side side, wire::Troops& troops);
  /// Once all of the side's formations are known.
  void check_army(const Section& army, Side side, const Repeated<wire::Troops>& formations) const;

  bool is_fixed() const {
    return board_ != nullptr && board_->rules().deployment() == wire::Rules::FIXED;
  }

 private:
  Area default_area(const Posting& posting, Side side, const wire::Troops& troops);
  /// Why it cannot start there. Nothing if it can, and then it is counted there.
  std::optional<std::string> occupy(Area area, Side side, const wire::Troops& troops);

  const wire::Setting& setting_;
  const Board* board_;
  Diagnostics& diagnostics_;
  /// Under a secret deployment.
  PerSide<std::vector<Area>> zones_;
  /// An area with only garrisons has a stack of none.
  PerSide<std::map<Area, int>> stacks_;
};

}  // namespace vedette::scenario
