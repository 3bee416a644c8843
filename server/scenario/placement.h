#pragma once

#include <map>
#include <optional>
#include <string>

#include "common/base/words.h"
#include "common/map/board.h"
#include "common/terms/sides.h"
#include "proto/journal/record.pb.h"
#include "server/scenario/files/document.h"

namespace vedette::scenario {

/// Checks where formations start, one at a time. With no board, there is nothing to check against.
class Placement {
 public:
  Placement(const Board* board, Remarks& remarks) : board_(board), remarks_(remarks) {}

  /// Reads the entry's "at". NO_AREA unless the deployment is fixed.
  Area place(const Section& entry, Side side, const std::string& name);
  /// For an area that is named in any file.
  Area place(const Remark& at, Side side, const std::string& name);
  /// For a secret deployment, once all of the side's formations are known.
  void check_room(const Section& army, Side side, int formations) const;

  bool is_fixed() const {
    return board_ != nullptr && board_->rules().deployment() == wire::Rules::FIXED;
  }

 private:
  const Board* board_;
  Remarks& remarks_;
  bool has_warned_ = false;
  PerSide<std::map<Area, int>> counts_;
};

}  // namespace vedette::scenario
