#include "server/cli/options.h"

#include <iostream>
#include <utility>

#include "common/base/files.h"
#include "common/base/unicode.h"
#include "server/scenario/catalogue.h"

namespace vedette::cli {

store::DataFolder folder_of(const Options& options) {
  return store::DataFolder{options.data.empty() ? data_folder()
                                                : std::filesystem::path{options.data}};
}

journal::Scenario scenario_of(const Options& options) {
  scenario::Reading reading = scenario::open_scenario(options.scenario);
  for (const scenario::Remark& warning : reading.warnings) {
    std::cerr << printable(remark_text(warning)) << '\n';
  }
  return std::move(reading.scenario);
}

}  // namespace vedette::cli
