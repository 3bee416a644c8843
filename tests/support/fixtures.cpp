#include "tests/support/fixtures.h"

#include <fstream>

#include <gtest/gtest.h>

#include "common/base/words.h"
#include "common/platform/environment.h"
#include "tests/support/scenario_spec.h"

namespace vedette::test {

bool is_recording() {
  return !environment("VEDETTE_RECORD").empty();
}

void expect_only_additions(const std::string& file, std::set<std::string> present) {
  for (const std::string& line : split(source_file(file), '\n')) {
    EXPECT_EQ(present.erase(line), 1U) << "This would break a release: " << line;
  }
  for (const std::string& line : present) {
    if (is_recording()) {
      std::ofstream{source_path(file), std::ios::app} << line << '\n';
    } else {
      ADD_FAILURE() << "Run with VEDETTE_RECORD=1 to list " << line;
    }
  }
}

}  // namespace vedette::test
