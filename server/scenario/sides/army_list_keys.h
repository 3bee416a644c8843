#pragma once

#include "common/base/words.h"

namespace vedette::scenario {

/// Returns the keys of a side that say where its army list is and how to read it.
inline const Strings& army_list_keys() {
  static const Strings keys{"roster",           "sheet",     "army",
                            "columns",          "sp_figure", "men_per_sp",
                            "skip_no_strength", "encoding"};
  return keys;
}

}  // namespace vedette::scenario
