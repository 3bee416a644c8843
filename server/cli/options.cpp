#include "server/cli/options.h"

#include <iostream>
#include <utility>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/cli/command_line.h"
#include "common/platform/environment.h"
#include "server/scenario/open_scenario.h"

namespace vedette::cli {

store::DataFolder folder_of(const Options& options) {
  return store::DataFolder{options.data.empty() ? data_folder()
                                                : std::filesystem::path{options.data}};
}

journal::Scenario scenario_of(const Options& options) {
  scenario::LoadedScenario reading = scenario::open_scenario(options.scenario);
  for (const scenario::Diagnostic& warning : reading.warnings) {
    std::cerr << printable(diagnostic_text(warning)) << '\n';
  }
  if (const MaybeRefusal refusal =
          scenario::set_pace(reading.scenario, options.pace, options.deadline)) {
    throw UsageError(refusal->message());
  }
  return std::move(reading.scenario);
}

}  // namespace vedette::cli
