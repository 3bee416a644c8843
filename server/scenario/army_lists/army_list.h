#pragma once

#include <vector>

#include "server/scenario/army_lists/army.h"
#include "server/scenario/files/attachments.h"

namespace vedette::scenario {

/// This is one side's army as a file gives it, and how the file was read.
struct ArmyList {
  std::vector<ListedFormation> formations;
  ListDiagnostics diagnostics;
  /// This is the table of the first sheet that was read.
  SheetTable table;
  /// These are all of a workbook's sheets that have anything on them, and those that were read.
  Strings sheets;
  Strings sheets_read;
};

/// Reads a workbook, a CSV file or a typed list. Any options that its remarks advise have been
/// tried on it. Throws a Failure if it is a file of another kind, damaged or too large.
ArmyList read_army_list(const Attachment& file, const SheetOptions& options);

}  // namespace vedette::scenario
