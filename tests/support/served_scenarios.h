#pragma once

#include "tests/support/process.h"
#include "tests/support/scenario_spec.h"

namespace vedette::test {

/// Founds the campaign from files, and serves it.
inline void found_and_serve(Club& club, const ScenarioSpec& spec,
                            const Strings& more_arguments = {}) {
  Strings arguments{club.home().write("scenario.toml", scenario_text(spec)), "--chance",
                    club.home().write("chance.toml", script_text(spec))};
  append(arguments, more_arguments);
  club.found(arguments);
  club.serve();
}

}  // namespace vedette::test
