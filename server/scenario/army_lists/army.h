#pragma once

#include <string>
#include <vector>

#include "proto/wire/basics.pb.h"
#include "server/scenario/army_lists/entries.h"

namespace vedette::scenario {

/// What one or more of a formation's rows say of it as a whole. Empty if none does.
struct ListedDetail {
  std::string text{};
  int line = 0;
};

/// A formation as a spreadsheet gives it, before it is put on a map.
struct ListedFormation {
  wire::Troops troops{};
  /// This is the file, with the sheet if it is a workbook.
  std::string file{};
  /// The first that names it.
  int line = 0;
  ListedDetail at{};
  ListedDetail command{};
  ListedDetail arrives{};
};

std::vector<ListedFormation> read_army(const SheetTable& table, const SheetOptions& options,
                                       ListDiagnostics& diagnostics);

}  // namespace vedette::scenario
