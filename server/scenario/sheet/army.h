#pragma once

#include <string>
#include <vector>

#include "proto/wire/basics.pb.h"
#include "server/scenario/sheet/entries.h"

namespace vedette::scenario {

/// A formation as a spreadsheet gives it, before it is put on a map.
struct ListedFormation {
  wire::Troops troops{};
  /// The first that names it.
  int line = 0;
  std::string at{};
  int at_line = 0;
};

std::vector<ListedFormation> read_army(const SheetTable& table, const SheetOptions& options,
                                       const SheetRemarks& remarks);

}  // namespace vedette::scenario
