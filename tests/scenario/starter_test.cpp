// This test covers the files that "init" writes.
#include "server/scenario/starter.h"

#include <fmt/format.h>

#include "common/rulebook/house_rules.h"
#include "server/publish/scenario_summary.h"
#include "server/scenario/files/built_ins.h"
#include "server/scenario/scenario_reader.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

TEST(Starter, MeansTheSameAsItsBuiltInWithOrWithoutItsCommentedRules) {
  for (const std::string& name : scenario::built_in_names()) {
    const auto meaning = [](const std::string& text) {
      return publish::scenario_json(scenario::read_scenario(text, "my.toml").scenario, 1);
    };
    std::string text = scenario::starter_text(name);
    const Json built_in = meaning(std::string{scenario::built_in_text(name)});
    EXPECT_EQ(meaning(text), built_in) << name;
    for (const HouseRule& rule : house_rules_of(mode_of({}))) {
      if (const std::size_t index = text.find(fmt::format("# {} = ", key_of(rule)));
          index != std::string::npos) {
        text.erase(index, 2);
      }
    }
    EXPECT_EQ(meaning(text), built_in) << name;
  }
}

}  // namespace
}  // namespace vedette::test
