#include "server/cli/options.h"

#include <iostream>
#include <utility>

#include "common/base/failure.h"
#include "common/base/files.h"
#include "common/base/unicode.h"
#include "common/cli/command_line.h"
#include "common/rulebook/house_rules.h"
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
  wire::Setting& setting = *reading.scenario.mutable_setting();
  for (const auto& [key, value] :
       {std::pair{"pace", options.pace}, {"deadline", options.deadline}}) {
    if (value.empty()) {
      continue;
    }
    if (!mode_of(setting).has_map) {
      throw UsageError(fmt::format("A ladder has no cards, and so no --{}.", key));
    }
    if (const MaybeRefusal refusal =
            set_house_rule(*setting.mutable_rules(), mode_of(setting), key, value)) {
      throw UsageError(refusal->message());
    }
  }
  return std::move(reading.scenario);
}

}  // namespace vedette::cli
