#pragma once

#include <vector>

#include "server/scenario/army_lists/army_builder.h"
#include "server/scenario/files/attachments.h"

namespace vedette::scenario {

/// One side's army as a file gives it, with a record of how the file was read.
struct ArmyList {
  std::vector<ListedFormation> formations;
  ArmyListDiagnostics diagnostics;
  /// This is the table of the first sheet that was read.
  ArmyListTable table;
  /// These are all of a workbook's sheets that have anything on them, and those that were read.
  Strings sheets;
  Strings sheets_read;
};

/// Reads a workbook, a CSV file or a typed list. Any options that its diagnostics advise have been
/// tried on it, or on the start of a very long one. Throws a Failure if it is a file of another
/// kind, damaged or too large.
ArmyList read_army_list(const Attachment& file, const ArmyListOptions& options);

}  // namespace vedette::scenario
