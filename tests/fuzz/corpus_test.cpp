// The fuzzers' seeds, and every input that once found a fault.
#include <filesystem>

#include <gmock/gmock.h>

#include "common/platform/files.h"
#include "tests/fuzz/targets.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

TEST(FuzzCorpus, FindsNoFault) {
  for (const auto& [name, target] : fuzz_targets()) {
    int inputs = 0;
    for (const auto& file :
         std::filesystem::directory_iterator{source_path("tests/fuzz/corpus/" + name)}) {
      EXPECT_NO_THROW(target(read_file(file))) << file;
      ++inputs;
    }
    EXPECT_GT(inputs, 0) << name;
  }
}

}  // namespace

}  // namespace vedette::test
