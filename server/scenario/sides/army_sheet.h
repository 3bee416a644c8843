#pragma once

#include "common/terms/repeated.h"
#include "server/scenario/army_lists/options.h"
#include "server/scenario/files/attachments.h"
#include "server/scenario/sides/placement.h"
#include "server/scenario/toml/document.h"

namespace vedette::scenario {

/// The keys of a side that say where its spreadsheet is and how to read it.
inline const Strings& roster_keys() {
  static const Strings keys{"roster",           "sheet",     "army",
                            "columns",          "sp_figure", "men_per_sp",
                            "skip_no_strength", "encoding"};
  return keys;
}

/// Reads the file that the army's "roster" names. `options` has the side and the sides' names.
Repeated<wire::Troops> read_army_sheet(const Section& army, SheetOptions options,
                                       const Opener& open, Placement& placement);

}  // namespace vedette::scenario
