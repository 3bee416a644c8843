#pragma once

#include "tests/support/process.h"
#include "tests/support/setup.h"

namespace vedette::test {

/// Founds the plot's campaign from files, and serves it.
inline void stage(Club& club, const Plot& plot, const Strings& more_arguments = {}) {
  Strings arguments{club.home().write("plot.toml", scenario_text(plot)), "--chance",
                    club.home().write("chance.toml", script_text(plot))};
  append(arguments, more_arguments);
  club.found(arguments);
  club.serve();
}

}  // namespace vedette::test
